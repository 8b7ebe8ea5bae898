/** What a cell of a class list is, by its words: a heading, a title, a number or a name. */

/** @param {string} cell Headings are compared without case, spaces, punctuation or brackets. */
export const bare = (cell) =>
  cell.normalize("NFKC").toLowerCase().replace(/\(.*\)|[^\p{L}\d#]/gu, "");

/** @param {string} words */
const heading = (words) => {
  const pattern = new RegExp(`^(${words})$`, "u");
  return (/** @type {string} */ cell) => pattern.test(bare(cell));
};

const PEOPLE =
  "students?|pupils?|players?|members?|participants?|child|children|學生|学生|學員|幼兒|玩家|成員";
export const headsNames = heading(
  `(${PEOPLE}|full|nick|preferred|your|chinese|english|[中英]文|你的)?s?(names?|姓名|名字|名稱){1,2}|` +
    `(names?of)?(${PEOPLE})|names?姓名|[中英]文名|暱稱|whatisyourname`,
);
const WHOSE = `((${PEOPLE})s?|legal|preferred)?`;
export const headsGivenNames = heading(`${WHOSE}(first|given|fore)names?|first|名`);
export const headsSurnames = heading(`${WHOSE}(last|family|sur)names?|last|姓|姓氏`);
const headsOther = heading(
  "#|no|nr|num|number|(student|seat)?(id|no|number)|seat|class|grade|group|gender|sex|age|e?mail|" +
    "phone|notes?|score|birthday|present|attendance|paid|出席|簽到|" +
    "座號|座号|學號|学号|編號|序號|號碼|班級|年級|組別|性別|年齡|生日|電話|備註",
);
/** @param {string} cell */
export const isHeading = (cell) =>
  [headsNames, headsGivenNames, headsSurnames, headsOther].some((heads) => heads(cell));

const NOT_A_NAME = new RegExp(
  [
    /^[\d\s.,:/()#%$€+-]*\d[\d\s.,:/()%號号班組歲-]*$/,
    /^[a-z]{1,3}-?\d{3,}$|^\d{1,2}[a-z]$|^no\.? ?\d+$/,
    /^[\d.]+e[+-]\d+$|^#[a-z/\d]+[!?]$/,
    /^\S+@\S+\.\S+$/,
    /^([男女]生?|boys?|girls?|(fe)?male|true|false|yes|no|absent|[是否]|n\/a|#n\/a|null|[-–—✓✔•\uf000-\uf0ff]+)$/,
    /^[一二三四五六\d]年.{1,2}班$|^第.{1,2}[組桌]:?$|^(group|table|year|grade) \d+:?$/,
  ].map(({ source }) => source).join("|"),
  "i",
);
export const TITLE =
  /名單|名冊|名条|名條|名单|點名|學年|學期|([導老]師|teacher) ?:|^#\s|\b(class|roster|list|register)\b|:$/i;
export const TOTAL =
  /^((sub|grand )?total\b|合計|總計|小計|共 ?\d|人數|\(?\d+ (rows|students|names)\b)/i;
/** Word's bullets are private characters of its symbol fonts. */
export const BULLET = /^([•·●○▪■□☐\uf000-\uf0ff]\s*|[-*–]\s+)/;
export const GROUP = /^((group|table|team) \w{1,2}|第.{1,2}[組桌]) ?[:：] ?/i;
/** Before the first of several names on a line. */
export const LABEL = /^([^:：]{1,24})[:：] ?(\D.*)/u;
export const NUMBERING =
  /^([①-⑳]\s*|(no\.? ?|#)?[(（]?[\d０-９]+([.．)）:：、號号_]\s*| ?[-–]\s*|\s+|(?=\p{Script=Han})))(?=\D)/iu;

/** @param {string} cell */
export const mayBeName = (cell) => !!cell && !NOT_A_NAME.test(cell.normalize("NFKC"));
