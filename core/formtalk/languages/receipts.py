"""The words of receipts and invoices, in lower case and without accents. All but the English are model-translated.

A receipt need not be in the language of the chat, so each table holds every shipped language, a line each.
"""

from formtalk.languages.patterns import table, word_set


def _phrases(text: str) -> frozenset[str]:
    return frozenset(phrase.strip() for line in text.splitlines() for phrase in line.split(",") if phrase.strip())


GRAND_TOTAL = _phrases("""
    grand total, final total, total paid, total charged, total with tip, amount charged, you paid
    gran total, total pagado, total con propina, total final
    total general, total paye, total regle, total ttc, montant ttc, montant total ttc, prix ttc, prix total ttc
    endbetrag, endsumme, gesamtbetrag, gesamtsumme, rechnungsbetrag, summe brutto, gesamt brutto, bruttobetrag
    total geral, total pago, total com gorjeta
""")
TOTAL = _phrases("""
    total, total amount, total due, total amount due, amount due, balance due, to pay, total to pay, total payable
    total fare, total price, total cost, total charge, total charges, total sale, total purchase
    order total, invoice total, trip total
    importe total, total a pagar, a pagar, total factura, monto total, total importe, precio total
    montant total, total a payer, net a payer, a payer, montant a payer, total a regler, prix total, total facture
    summe, gesamt, gesamtpreis, zu zahlen, zahlbetrag, zu zahlender betrag, rechnungssumme
    valor total, valor a pagar, total da nota, valor total da nota, total da compra, total da fatura
""")
"""A label counts only if it is one of these as a whole, so "total tax" and "total HT" are no totals."""

WEAK_TOTAL = _phrases("""
    amount, amount paid, paid, fare, price, balance
    importe, monto, precio
    montant, prix, montant paye
    betrag, fahrpreis, preis
    valor, valor pago, preco
""")
"""Stands for the total where there is no other."""

TAX_INCLUDED = _phrases("""
    incl, inc, including, included, with tax
    incluido, incluidos, con iva
    compris, comprise, incluse, incluses
    inkl, inklusive
    com iva
""")
TAX = word_set("tax taxes vat gst hst iva impuesto impuestos tva taxe mwst ust steuer imposto impostos icms iss")
TIP = word_set("tip gratuity propina pourboire trinkgeld gorjeta")
NOT_A_TOTAL = (
    TAX
    | TIP
    | word_set("""
        subtotal sub net change cash tendered discount savings saved deposit
        base cambio vuelto efectivo entregado descuento
        sous ht rendu monnaie especes remise acompte
        zwischensumme netto ruckgeld wechselgeld bar gegeben rabatt anzahlung
        troco dinheiro desconto tributos
    """)
)
CHANGE = word_set("change cashback cambio vuelto devolucion rendu monnaie ruckgeld wechselgeld zuruck troco")
PAYMENT = word_set("""
    paid payment cash tendered deposit prepaid card visa mastercard amex debit credit
    pagado efectivo entregado anticipo tarjeta
    paye especes acompte carte cb
    bezahlt bar gegeben anzahlung karte kartenzahlung girocard
    pago dinheiro sinal cartao pix
""")
REFUND = _phrases("""
    refund, refund receipt, credit note
    nota de credito, factura rectificativa
    avoir, remboursement
    gutschrift, storno, stornobeleg
    estorno, reembolso
""")
"""As a heading, these say that money came back."""

ABROAD = word_set("vat gst hst iva rfc nif cif tva ttc siret mwst ust cnpj icms")
"""No receipt from the United States has these, so beside them "$" is some other country's."""

DATE = _phrases("""
    date, dated, issued, invoice date, receipt date, date of issue, issue date, date paid, paid on, purchase date
    fecha, fecha de emision, fecha de factura
    date de facture, date de facturation, date d emission
    datum, rechnungsdatum, belegdatum
    data, data de emissao, emissao
""")
OTHER_DATE = word_set("""
    due exp expires expiry valid until by before return returns birth born printed arrival since
    vencimiento vence caducidad valido hasta nacimiento llegada
    echeance valable jusqu avant naissance arrivee
    fallig falligkeit zahlbar gultig bis geburtsdatum anreise
    vencimento validade ate nascimento chegada
""")

AMOUNT_FIELD = word_set("amount total cost price sum importe monto coste precio montant prix betrag summe valor preco")
SELLER_FIELD = word_set("""
    merchant vendor supplier seller shop store payee comercio proveedor commercant fournisseur handler lieferant
    estabelecimento fornecedor loja
""")
HEADINGS = word_set("receipt invoice recibo factura ticket recu facture rechnung quittung beleg kassenbon fatura nota")
IS = ("is", "es", "est", "ist", "lautet", "e")

KINDS = table(
    "taxi cab travel transport: taxi, taxis, cab, uber, lyft, taxifahrt, corrida",
    "train travel transport: train, rail, railway, tren, ferrocarril, bahn, fahrkarte, trem, comboio",
    "flight travel transport: flight, airline, airlines, airways, vuelo, aerolinea, flug, voo, aerea, aereas",
    "bus travel transport: bus, autobus, onibus",
    "parking travel transport: parking, aparcamiento, estacionamiento, stationnement, parkhaus, estacionamento",
    "fuel travel transport: fuel, petrol, unleaded, diesel, gasolina, gasolinera, gazole, carburant, tankstelle",
    "hotel lodging accommodation: hotel, motel, hostel, inn, hostal, alojamiento, nuitee, ubernachtung, pousada",
    "food meals meal: restaurant, restaurante, cafe, cafeteria, bistro, bistrot, brasserie, diner, grill, deli, pizza, "
    "pizzeria, bakery, panaderia, boulangerie, backerei, padaria, gasthaus, lanchonete, churrascaria, taqueria",
    "stationery supplies: stationery, office supplies, papeleria, papeterie, burobedarf, schreibwaren, papelaria",
)
"""From a word on a receipt to the English names that a form's choice for it may have."""
