// A signature pad, the browser's position and the camera. The server draws the control once, and answers what is sent.
const GOOD_METRES = 20 // a rougher position waits for a tap, since a receiver's first readings are its worst
const FRAME_SIDE = 1280
const PHOTO_SIDE = 3000
const FRAME_MS = 300
const LONGEST_SCAN_MS = 60_000
const ANSWER_MS = 15_000
const LEAST_INK = 30

const encoded = (canvas, type) => canvas.toDataURL(type, 0.85).split(",")[1]

function shrunk(source, width, height, side) {
  const scale = Math.min(1, side / Math.max(width, height))
  const canvas = Object.assign(document.createElement("canvas"), { width: width * scale, height: height * scale })
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" })
  pen.fillRect(0, 0, canvas.width, canvas.height)
  pen.drawImage(source, 0, 0, canvas.width, canvas.height)
  return encoded(canvas, "image/jpeg")
}

function signature({ find, say, send }) {
  const canvas = find("canvas")
  const look = { lineWidth: 5, lineCap: "round", strokeStyle: "#14213d", fillStyle: "#fff" }
  const pen = Object.assign(canvas.getContext("2d"), look)
  let last = null
  let ink = 0
  const wipe = () => {
    pen.fillRect(0, 0, canvas.width, canvas.height)
    ink = 0
  }
  const at = ({ clientX, clientY }) => {
    const box = canvas.getBoundingClientRect()
    return [((clientX - box.left) * canvas.width) / box.width, ((clientY - box.top) * canvas.height) / box.height]
  }
  const drawTo = (point) => {
    pen.beginPath()
    pen.moveTo(...last)
    pen.lineTo(point[0] + 0.01, point[1]) // a line of no length would leave no dot
    pen.stroke()
    ink += Math.hypot(point[0] - last[0], point[1] - last[1])
    last = point
  }
  canvas.onpointerdown = (event) => {
    if (!event.isPrimary) return
    canvas.setPointerCapture(event.pointerId)
    drawTo((last = at(event)))
    say()
  }
  canvas.onpointermove = (event) => last && event.isPrimary && drawTo(at(event))
  canvas.onpointerup = canvas.onpointercancel = (event) => event.isPrimary && (last = null)
  wipe()
  const sign = () => (ink < LEAST_INK ? say("blank", true) : send({ does: "draw", picture: encoded(canvas, "image/png") }))
  return { wipe, sign }
}

function location({ find, say, send }) {
  let watch = null
  let latest = null
  const offer = (shown) => {
    const names = shown ? ["settle", "locate"] : ["locate", "settle"]
    const [appearing, going] = names.map((name) => find(`[data-own=${name}]`))
    const hadFocus = document.activeElement === going
    appearing.hidden = false
    going.hidden = true
    if (hadFocus) appearing.focus()
  }
  const stop = () => {
    if (watch !== null) navigator.geolocation.clearWatch(watch)
    watch = null
    offer(false)
  }
  const settle = () => {
    stop()
    send({ does: "place", position: latest })
  }
  const found = ({ coords: { latitude, longitude, accuracy } }) => {
    latest = { latitude, longitude, accuracy }
    if (accuracy <= GOOD_METRES) return settle()
    say("rough", false, { "{metres}": Math.ceil(accuracy) })
    offer(true)
  }
  const failed = (error) => {
    if (latest && error.code !== error.PERMISSION_DENIED) return
    stop()
    say(error.code === error.PERMISSION_DENIED ? "refused" : "lost", true)
  }
  const locate = () => {
    stop()
    latest = null
    say("locating")
    watch = navigator.geolocation.watchPosition(found, failed, { enableHighAccuracy: true, timeout: 30_000 })
  }
  return { start: locate, stop, locate, settle }
}

function barcode({ find, say, send }) {
  const video = find("video")
  let turn = 0
  const stop = () => {
    turn += 1
    video.srcObject?.getTracks().forEach((track) => track.stop())
    Object.assign(video, { srcObject: null, hidden: true })
  }
  const offer = (codes) => {
    const button = (value) => Object.assign(document.createElement("button"), { className: "ft-chip", value, textContent: value })
    find(".ft-codes").replaceChildren(...codes.map(button))
    for (const one of find(".ft-codes").children) one.dataset.does = "type"
    if (codes.length) say("several")
    return codes.length
  }
  const scan = async () => {
    stop()
    offer([])
    const mine = turn
    const giveUp = (why) => {
      if (mine !== turn) return
      say(why, true)
      stop()
    }
    try {
      const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: FRAME_SIDE } })
      if (mine !== turn) return stream.getTracks().forEach((track) => track.stop())
      await Object.assign(video, { srcObject: stream, hidden: false }).play()
    } catch {
      return giveUp("refused")
    }
    say("aiming")
    for (const began = Date.now(); mine === turn && Date.now() - began < LONGEST_SCAN_MS; ) {
      const answer = await send({ does: "scan", picture: shrunk(video, video.videoWidth, video.videoHeight, FRAME_SIDE) })
      if (mine === turn && answer?.codes.length) {
        if (!answer.trouble) offer(answer.codes)
        return stop()
      }
      await new Promise((go) => setTimeout(go, FRAME_MS))
    }
    giveUp("none")
  }
  const chooser = find("[type=file]")
  chooser.onclick = stop
  chooser.onchange = async () => {
    stop()
    offer([])
    const picture = await createImageBitmap(chooser.files[0]).catch(() => null)
    chooser.value = ""
    if (!picture) return say("damaged", true)
    const answer = await send({ does: "scan", picture: shrunk(picture, picture.width, picture.height, PHOTO_SIDE) })
    if (answer && !answer.trouble && !offer(answer.codes)) say("none", true)
  }
  return { start: scan, stop, scan }
}

function build(view, data, host) {
  view.innerHTML = data.html
  const find = (selector) => view.querySelector(selector)
  const tell = (words, isTrouble) => {
    Object.assign(find(".ft-status"), { textContent: words, className: `ft-status ${isTrouble ? "ft-notice ft-bad" : ""}` })
  }
  const say = (name, isTrouble, values = {}) => {
    const words = name ? find(`[data-says=${name}]`).content.textContent : ""
    tell(words.replace(/\{\w+\}/g, (key) => values[key]), isTrouble)
  }
  // One thing at a time, so that a frame on its way cannot replace what is then typed, nor a second tap sign again.
  let waiting = null
  const send = async (sent) => {
    if (waiting?.does === "scan") await waiting.answered
    if (waiting || !view.isConnected) return null
    const id = `${Date.now()}.${Math.random()}`
    const answered = new Promise((resolve) => {
      host.hear = (answer) => answer?.id === id && resolve(answer)
      setTimeout(resolve, ANSWER_MS, null)
    })
    waiting = { does: sent.does, answered: answered.finally(() => (waiting = null)) }
    host.report("sent", { id, ...sent })
    const answer = await waiting.answered
    if (answer?.trouble) tell(answer.trouble, true)
    return answer
  }
  const own = { signature, location, barcode }[data.type]?.({ find, say, send }) ?? {}
  view.onclick = ({ target }) => {
    const button = target.closest("button")
    if (button?.dataset.own) return own[button.dataset.own]()
    if (!button?.dataset.does) return
    own.stop?.()
    send({ does: button.dataset.does, text: button.value })
  }
  view.oninput = ({ target }) => target.form && own.stop?.()
  view.onsubmit = (event) => {
    event.preventDefault()
    own.stop?.()
    send({ does: "type", text: find("#ft-typed").value })
  }
  const watching = setInterval(() => {
    if (view.isConnected) return
    own.stop?.()
    clearInterval(watching)
  }, 200)
  if (data.startsAtOnce) own.start?.()
}

export default function ({ data, parentElement, setTriggerValue }) {
  parentElement.report = setTriggerValue
  if (!parentElement.view) build((parentElement.view = parentElement.appendChild(document.createElement("div"))), data, parentElement)
  parentElement.hear?.(data.answer)
}
