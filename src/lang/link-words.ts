// The words of links that say nothing of where they lead.

const EMPTY_WORDS =
  /^(?:(?:(?:click|tap|see|download|read|available|found|over|right|klicken sie|cliquez|haz clic|haga clic|clique|clicca|klik|kliknij) )?(?:here|hier|ici|aquí|aqui|qui|tutaj|zde|här|her|здесь|тут|сюда)(?: klicken)?|(?:(?:this|the|that|following|diesem|dieser|diese|ce|cette|este|esta|questo|этой|по) )?(?:link|lien|enlace|ссылк[аеу])|(?:this|dieser|cette|esta) (?:page|one|form|site|seite|página)|this|(?:read |learn |see )?more|details|download|pdf|(?:詳しくは|詳細は)?(?:こちら|コチラ|ここ)(?:から|をクリック|のページ)?|リンク|(?:点击|點擊)?(?:这里|這裡|此处|此處)|여기|링크)$/i;
const LONGEST = 24;

/** Whether a link's text is only "here", "this link" or the like. */
export const saysNothing = (text: string): boolean =>
  text.length <= LONGEST && EMPTY_WORDS.test(text.replace(/^[\s([]+|[\s.,:!)\]。»›>→…]+$/g, ''));
