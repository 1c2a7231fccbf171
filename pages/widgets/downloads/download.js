// Gathers a file that arrives in pieces, and saves it once it is whole.
export default function ({ data, parentElement, setTriggerValue }) {
  if (parentElement.file?.id !== data.id) parentElement.file = { id: data.id, pieces: [], size: 0 }
  const { file } = parentElement
  if (data.at === file.size) {
    const bytes = Uint8Array.from(atob(data.piece), (letter) => letter.charCodeAt(0))
    file.pieces.push(new Blob([bytes]))
    file.size += bytes.length
    if (file.size === data.size) {
      const href = URL.createObjectURL(new Blob(file.pieces, { type: "application/octet-stream" }))
      Object.assign(document.createElement("a"), { href, download: data.name }).click()
      setTimeout(() => URL.revokeObjectURL(href), 60_000)
    }
  }
  setTriggerValue("received", file.size)
}
