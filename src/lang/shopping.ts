// The words of shops: what a button to buy says, whether a thing is in stock, and what its number is called.

export const BUY =
  /add to (?:cart|bag|basket|trolley|shopping)|buy (?:it )?now|in den (?:warenkorb|einkaufswagen)|jetzt kaufen|au panier|a (?:la cesta|mi cesta)|al carr(?:ito|ello)|ao (?:carrinho|cesto)|comprar|in winkelwagen|do ko[sš]|v košar|în coș|kosárba|sepete ekle|i (?:varukorg|kurv)|в корзину|купить|カートに|かごに|カゴに|購入|[购購]物[车車]|立即[购購]|장바구니|구매하기/i;

const OUT_OF_STOCK =
  /out of stock|sold out|(?:currently |temporarily )unavailable|no longer available|not in stock|ausverkauft|nicht (?:mehr )?(?:verfügbar|lieferbar|auf lager)|rupture de stock|épuisé|agotado|esgotado|esaurito|indispon[ií][bv]|no disponible|non disponibile|uitverkocht|niedostępny|нет в наличии|品切れ|売り?切れ|在庫(?:なし|切れ)|完売|[缺无無][货貨]|售[罄完]|품절/i;
const IN_STOCK =
  /\bin stock|only \d+ left|auf lager|sofort (?:lieferbar|verfügbar)|en stock|em stock|em estoque|op voorraad|na sklade|skladem|na zalogi|în stoc|på lager|i lager|dostępny|^(?:\S+: )?(?:available|lieferbar|disponibile?|disponible|dispon[ií]vel)\.?$|disponibilità immediata|в наличии|在庫あり|有[货貨]|[现現][货貨]/i;

/** What a short line says of stock, if anything. */
export function availabilityIn(text: string): boolean | undefined {
  // Both badges side by side are a template, of which a style sheet shows one or none.
  if (text.length > 60 || /^sale sold out$/i.test(text)) return undefined;
  return OUT_OF_STOCK.test(text) ? false : IN_STOCK.test(text) || undefined;
}

/** The label of a shop's own number for a product. */
export const SKU_LABEL =
  /(?:\b(?:sku|asin)|\b(?:post|listing|ad) id\b|šifra|\bcod(?: produs)?\b|\bvare?nr|stok kodu|cikkszám|\b(?:item|article|product|catalog(?:ue)?|stock|web|style|part) ?(?:number|no\b|code|id\b|#)|\bart(?:ikel)?[-. ]*(?:nr|nummer)|bestell-?(?:nr|nummer)|\br[eé]f(?:[eé]r[eê]nc(?:e|ia))?\b(?: (?:d[eou] )?produ\w+)?|\b(?:c[oó]digo|codice|code|id|k[oó]d)(?: (?:de |do |del )?(?:produ\w+|prodotto|art\w+|tovaru))|\bk[oó]d\b|артикул|код(?: товара)?|商品(?:番号|コード|編號|编号)|品番|[货貨][号號]|상품 ?(?:번호|코드))/i;

/** What follows or goes before a price that is paid again and again. */
export const PERIOD =
  /(?:\/ ?|\b(?:per|a|pro|par|al|por|im) )(?:mo|yr|year|user|seat|week|annum|jahr|an\b|mes|mês|año)|monthly|annually|billed|月額|月々|年額|[/／] ?[月年월]|в месяц|\/ ?мес/i;

/** What a table calls its row or column of prices. */
export const PRICE_LABEL =
  /^$|pric|cost|\bfees?\b|\brent\b|month|amount|preis|prix|tarif|pre[cçz]+i?o|prijs|цена|стоимость|料金|価格|値段|賃料|[月年]額|价格|價格|요금|가격/i;

/** What plans are commonly called. */
export const TIER =
  /\b(?:free|hobby|basic|starter|lite|essentials?|standard|plus|pro|professional|premium|teams?|business|growth|enterprise|plan|package|paket|tarif)\b|プラン|コース|版$/i;

/** The term before a record's name in a list of its properties. */
export const NAME_LABEL = /^(?:(?:product |item )?(?:name|title)|商品名)\W*$/i;
