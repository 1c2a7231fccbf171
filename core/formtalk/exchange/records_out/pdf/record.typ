// The look of a record on paper. All text comes from JSON as strings, which Typst never reads as markup.
#let data = json(sys.inputs.batch)
#let accent = rgb(data.accent)
#let quiet = rgb("#55625f")
#let rule = 0.5pt + rgb("#cfd8d6")
#let side = if data.rtl { right } else { left }

#set document(title: data.title, author: data.author)
#set text(
  font: data.fonts, size: 10pt, lang: data.language, region: data.region, dir: if data.rtl { rtl } else { ltr },
  top-edge: 0.85em, bottom-edge: -0.25em, overhang: false,
)
#set par(leading: 0.35em, spacing: 0.35em)
#set block(spacing: 0pt)
#show heading: set block(spacing: 0pt)

// A word that is wider than its column would run off the page. So a line may end after each part that has no such place
// in it. Chinese and Thai have no spaces, but keep their own line breaks.
#let long-word = regex("\S{26,}")
#let in-parts(word) = if word.clusters().len() < 26 { word } else {
  context for part in word.clusters().chunks(10).map(array.join) {
    part
    if measure(part, width: 0pt).height < 1.5 * measure(part).height { box() }
  }
}
#let breakable(line) = {
  let words = line.matches(long-word).map(one => in-parts(one.text))
  for (plain, word) in line.split(long-word).zip(words + (none,)) [#plain#word]
}

// Each line runs the way of its first letter, and stands on the page's own side.
#let right-to-left = regex("^\P{L}*[\p{L}&&[\p{Arabic}\p{Hebrew}\p{Syriac}\p{Thaana}\p{Nko}\p{Adlam}]]")
#let kana = regex("[\p{Hiragana}\p{Katakana}]")
#let words(given) = for line in given.split("\n") {
  let backwards = line.contains(right-to-left)
  set text(dir: if backwards { rtl } else { ltr })
  set text(lang: "ja") if line.contains(kana)
  let body = if line.trim() == "" { hide[.] } else { breakable(line) }
  align(side, block(spacing: 0.35em, align(if backwards { right } else { left }, par(body))))
}
#let small(given) = text(size: 8.5pt, fill: quiet, words(given))

#let picture(it) = layout(room => {
  let scale = calc.min(room.width / it.width, (if it.is_signature { 2.4cm } else { 8cm }) / it.height, 0.75pt)
  let shown = image(it.file, width: it.width * scale, alt: it.name)
  align(side, block(spacing: 4pt, stroke: if not it.is_signature { rule }, shown))
})

#let indent(depth) = if data.rtl { (right: depth * 10pt) } else { (left: depth * 10pt) }
#let answer(row) = block(
  width: 100%, inset: (y: 5pt), stroke: (top: if row.label != "" { rule }),
  breakable: (row.label + row.text).len() > 600 or (row.label + row.text).split("\n").len() > 8,
  grid(
    columns: (34%, 1fr), column-gutter: 12pt,
    pad(..indent(row.depth), text(fill: quiet, words(row.label))),
    {
      if row.picture != none { picture(row.picture) }
      if row.text != "" { text(fill: if row.is_blank { quiet } else { black }, words(row.text)) }
      if row.note != "" { small(row.note) }
    },
  ),
)
#let title(row) = if row.kind == "section" {
  block(sticky: true, above: 16pt, below: 5pt, heading(level: 2, text(size: 12pt, fill: accent, words(row.label))))
} else {
  let fill = if row.kind == "item" { rgb("#f0f4f3") }
  let body = pad(..indent(row.depth), text(weight: "semibold", words(row.label)))
  block(sticky: true, width: 100%, inset: (y: 5pt), fill: fill, stroke: (top: rule), body)
}

#for (number, record) in data.records.enumerate() {
  let end = label("end-" + str(number))
  let footer = context {
    let place = record.page_words.replace("{page}", str(counter(page).get().first()))
    set text(size: 8pt, fill: quiet)
    grid(
      columns: (1fr, auto), column-gutter: 12pt,
      words(record.footer), words(place.replace("{pages}", str(counter(page).at(end).first()))),
    )
  }
  page(paper: data.paper, margin: (x: 2cm, top: 1.8cm, bottom: 2.2cm), footer: footer, {
    counter(page).update(1)
    if data.logo != none or data.organisation != "" {
      let logo = if data.logo != none {
        let scale = calc.min(7cm / data.logo.width, 1.4cm / data.logo.height)
        (image(data.logo.file, width: data.logo.width * scale, alt: data.organisation),)
      } else { () }
      let name = text(size: 11pt, weight: "semibold", fill: accent, words(data.organisation))
      block(below: 14pt, grid(columns: logo.map(_ => auto) + (1fr,), column-gutter: 10pt, align: horizon, ..logo, name))
    }
    block(below: 10pt, heading(level: 1, text(size: 18pt, words(record.title))))
    block(width: 100%, below: 14pt, inset: (y: 7pt), stroke: (top: 1.2pt + accent), grid(
      columns: (1fr,) * 3, column-gutter: 12pt, row-gutter: 8pt,
      ..record.facts.map(((name, value)) => small(name) + words(value)),
    ))
    for row in record.rows { if row.kind == "answer" { answer(row) } else { title(row) } }
    if record.has_codes { block(above: 12pt, small(record.codes_note)) }
    [#metadata(none)#end]
  })
}
