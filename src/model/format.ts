// The formats that have a reader.

/** `text` covers all that is printed as written: prose, logs, source code, JSON, YAML and XML. */
export type Format = 'html' | 'markdown' | 'text' | 'pdf' | 'docx' | 'sheet' | 'feed' | 'message';
