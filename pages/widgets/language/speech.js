// Gives the page its language and direction, and translates what Streamlit words by itself. Only Streamlit's own parts
// are touched, so that a person's or an author's text stays as written even where it is one of these words.
const OWN_TEXT = `:--header, :--sidebar, :--menu, :--hint, :--tooltip, :--drop-zone, :--upload-error, :--select-all,
  :--skip-link, [role=listbox][data-empty], [data-live-announcer]`
const OWN_LABEL = `:is(button, nav, section, [type=file], [role=listbox], [role=img], [role=menu], [role=group],
  [role=region], [role=spinbutton])`
const OURS = ".ft-drawn *, .ft-curtain *, [role=option], [role=option] *"
const LABELS = ["aria-label", "aria-valuetext", "title"]
const ARIA_LOCALE = Symbol.for("react-aria.i18n.locale") // names the hours and minutes of a time

function phrase([english, translated]) {
  const source = english.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(/\{(\w+)\}/g, "(?<$1>.*)")
  return [new RegExp(`^${source}$`), translated.replace(/\{(\w+)\}/g, "$<$1>")]
}

// `node` is a text or an attribute. What it said in English is kept, for the next change of language.
function translate(state, node) {
  const known = state.written.get(node)
  const english = known?.text === node.nodeValue ? known.english : node.nodeValue
  const found = state.phrases.find(([pattern]) => pattern.test(english))
  const text = found ? english.replace(...found) : english
  if (text === node.nodeValue) return
  state.written.set(node, { english, text })
  node.nodeValue = text
}

function sweep(state) {
  for (const part of document.querySelectorAll(OWN_TEXT)) {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT)
    while (texts.nextNode()) translate(state, texts.currentNode)
  }
  for (const name of LABELS) {
    for (const part of document.querySelectorAll(`${OWN_LABEL}[${name}]:not(${OURS})`)) {
      translate(state, part.getAttributeNode(name))
    }
  }
  state.observer.takeRecords()
}

export default function ({ data }) {
  const state = ((window.formtalk ??= {}).speech ??= { lang: "en", written: new WeakMap() })
  Object.assign(document.documentElement, { lang: data.lang, dir: data.dir })
  if (data.lang === state.lang) return
  Object.assign(state, { lang: data.lang, phrases: data.words.map(phrase) })
  window[ARIA_LOCALE] = data.words.length ? data.lang : undefined
  window.dispatchEvent(new Event("languagechange"))
  state.observer ??= new MutationObserver(() => sweep(state))
  sweep(state)
  const changes = { subtree: true, childList: true, characterData: true, attributeFilter: LABELS }
  if (data.words.length) state.observer.observe(document.body, changes)
  else state.observer.disconnect()
}
