// Keeps a guest's keys and this tab's place in the browser, and reports them and the sign-in cookie once.
const PREFIX = "formtalk.draft."
const FRAMED = isFramed()
const ARRIVAL = performance.getEntriesByType("navigation")[0]
const BOOKMARK = FRAMED ? `formtalk.bookmark.${ARRIVAL?.name}` : "formtalk.bookmark" // a page may hold several frames
const KIOSK_UNTIL = "formtalk.until" // written by the kiosk's own script
const LEFT_FROM = "formtalk.left-from"
const COOKIE_SECONDS = 7 * 24 * 3600
const RUNNING = ":--running"

// Some hosts put the app in a frame of their own, on the same origin. Another origin's address can't be read.
function isFramed(inner = window) {
  try {
    return inner !== inner.parent && (!inner.parent.location.href || isFramed(inner.parent))
  } catch {
    return true
  }
}

// A browser that refuses a frame its storage may still keep a cookie for it, under the site that holds the frame.
function cookieStorage() {
  const write = (name, value, age) => {
    document.cookie = `${name}=${encodeURIComponent(value)}; path=/; max-age=${age}; SameSite=None; Secure; Partitioned`
  }
  return {
    ...Object.fromEntries(document.cookie.split("; ").map((pair) => pair.split("="))),
    getItem: cookie,
    setItem: (name, value) => write(name, value, COOKIE_SECONDS),
    removeItem: (name) => write(name, "", 0),
  }
}

function storageFor(thisTabAlone) {
  try {
    return thisTabAlone ? window.sessionStorage : window.localStorage
  } catch {
    return FRAMED && !thisTabAlone ? cookieStorage() : null // with none, the chat works, but a reload forgets it
  }
}

function cookie(name) {
  const pair = document.cookie.split("; ").find((one) => one.startsWith(name + "="))
  return pair ? decodeURIComponent(pair.slice(name.length + 1)) : ""
}

// An identity provider always sends people back to the front page, whichever one they left from.
function returnsFromProvider(firstRun) {
  const tab = storageFor(true)
  document.onclick = (event) => {
    if (event.target.closest?.(".st-key-ft-providers button")) tab?.setItem(LEFT_FROM, location.href)
  }
  const address = firstRun && tab?.getItem(LEFT_FROM)
  if (!address) return false
  tab.removeItem(LEFT_FROM)
  if (address === location.href || location.search) return false
  location.replace(address)
  return true
}

function heldKeys(storage, kiosk) {
  const names = Object.keys(storage ?? {}).filter((name) => name.startsWith(PREFIX))
  if (kiosk && Date.now() >= Number(storage?.getItem(KIOSK_UNTIL))) {
    for (const name of names.splice(0)) storage.removeItem(name)
  }
  return Object.fromEntries(names.map((name) => [name.slice(PREFIX.length), storage.getItem(name)]))
}

// A reload comes back to the same place. Following a link does so only for a guest's receipt, which is nowhere else.
function bookmark(state) {
  const [draft, key] = storageFor(true)?.getItem(BOOKMARK)?.split(" ") ?? []
  const followedLink = !state.drawn && ARRIVAL?.type === "navigate"
  return draft && (key || !followedLink) ? { draft, key } : null
}

export default function ({ data, setTriggerValue }) {
  if (returnsFromProvider(data.ask)) return
  const storage = storageFor(data.kiosk)
  const state = (window.formtalk ??= {})
  document.documentElement.classList.toggle("ft-framed", FRAMED)

  for (const [draft, keys] of data.keep) storage?.setItem(PREFIX + draft, keys.join(" "))
  for (const draft of data.drop) storage?.removeItem(PREFIX + draft)
  if (data.signedOut) document.cookie = `${data.cookieName}=; path=/; max-age=0`

  clearInterval(state.timer)
  if (data.ask) {
    const found = { keys: heldKeys(storage, data.kiosk), bookmark: bookmark(state), framed: FRAMED }
    const report = () => setTriggerValue("report", { ...found, cookie: cookie(data.cookieName) })
    report()
    // Not during a run: on a slow server, asking again would stop the very run that is answering.
    state.timer = setInterval(() => document.querySelector(RUNNING) || report(), 2000)
  } else {
    storageFor(true)?.setItem(BOOKMARK, data.bookmark)
    state.drawn = true
  }
  return () => clearInterval(state.timer)
}
