// The formats that have a reader.

export type Format = 'html' | 'markdown' | 'text' | 'pdf' | 'docx' | 'sheet';
