"""Made-up receipts, as PDFs and as photos. A tab in a line sets what follows at the right margin."""

import ctypes
import math
import struct
import wave
from io import BytesIO

import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import Image

TAXI = "Harbor Cab Co\nPortland, OR 97205\nDate: 07/06/2026\nFare\t27.00\nTip\t5.50\nTOTAL\t$32.50\nVisa\t32.50"
LUNCH = (
    "Blue Door Cafe\n07/13/2026 12:41\nSoup\t7.00\nSandwich\t9.75\nSubtotal\t16.75\nSales tax\t1.49\nTotal\t18.24\n"
    "Cash\t20.00\nChange\t1.76"
)
HOTEL = (
    "Lakeside Hotel\nInvoice date: July 14, 2026\nArrival: July 12, 2026\nRoom, 2 nights\t1,040.00\nBreakfast\t36.00\n"
    "Total tax\t129.12\nTotal\t$1,205.12\nPaid by card\t$1,205.12\nBalance due\t$0.00"
)
FILLED_IN = b"""%PDF-1.4
1 0 obj <</Type/Catalog /Pages 2 0 R /AcroForm <</Fields [5 0 R] /NeedAppearances true /DR <</Font <</F 6 0 R>>>>>>>>
endobj
2 0 obj <</Type/Pages /Kids [3 0 R] /Count 1>> endobj
3 0 obj <</Type/Page /Parent 2 0 R /MediaBox [0 0 300 100] /Contents 4 0 R /Annots [5 0 R]
/Resources <</Font <</F 6 0 R>>>>>> endobj
4 0 obj <</Length 38>> stream
BT /F 11 Tf 20 50 Td (Patient:) Tj ET
endstream endobj
5 0 obj <</Subtype/Widget /FT/Tx /T (name) /V (Rosa Quill) /DA (/F 11 Tf 0 g) /Rect [80 45 200 62] /F 4>> endobj
6 0 obj <</Type/Font /Subtype/Type1 /BaseFont/Helvetica>> endobj
trailer <</Root 1 0 R>>
"""
LOCKED = FILLED_IN.replace(
    b"trailer <<",
    b"trailer <</ID [(a) (a)] /Encrypt <</Filter/Standard /V 1 /R 2 /P -4 /O (%s) /U (%s)>>" % (b"x" * 32, b"y" * 32),
)


def pdf(*pages, sideways=False):
    """The right-hand column is written after all of the left, as many programs do."""
    document = pdfium.PdfDocument.new()
    for text in pages:
        rows = [line.partition("\t") for line in text.split("\n")]
        height = 60 + 18 * len(rows)
        page = document.new_page(*((height, 300) if sideways else (300, height)))
        for column, left in ((0, 20), (2, 220)):
            for number, row in enumerate(rows):
                up = height - 36 - 18 * number
                _write(
                    document,
                    page,
                    row[column],
                    (0, 1, -1, 0, height - up, left) if sideways else (1, 0, 0, 1, left, up),
                )
        page.gen_content()
    return _saved(document)


def photo(text, tilt=0, kind="JPEG"):
    picture = pdfium.PdfDocument(pdf(text))[0].render(scale=3).to_pil().convert("RGB")
    picture.rotate(tilt, Image.Resampling.BICUBIC, expand=True, fillcolor="white").save(written := BytesIO(), kind)
    return written.getvalue()


def scan(text):
    Image.open(BytesIO(photo(text))).save(written := BytesIO(), "PDF", resolution=216)
    return written.getvalue()


def sound(seconds=0.5, loudness=8000, rate=8000):
    with wave.open(written := BytesIO(), "wb") as recording:
        recording.setparams((1, 2, rate, 0, "NONE", ""))
        wavelet = struct.pack("<20h", *(int(loudness * math.sin(n * math.pi / 10)) for n in range(20)))
        recording.writeframes(wavelet * int(seconds * rate / 20))
    return written.getvalue()


def _write(document, page, text, matrix):
    if text:
        written = raw.FPDFPageObj_NewTextObj(document, b"Helvetica", 11)
        letters = ctypes.create_string_buffer(f"{text}\0".encode("utf-16-le"))
        raw.FPDFText_SetText(written, ctypes.cast(letters, raw.FPDF_WIDESTRING))
        raw.FPDFPageObj_Transform(written, *matrix)
        raw.FPDFPage_InsertObject(page, written)


def _saved(document):
    document.save(written := BytesIO())
    return written.getvalue()
