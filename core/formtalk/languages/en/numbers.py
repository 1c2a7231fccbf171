"""Numbers, units and currencies in English. Patterns run on the view that has number words in digits."""

import re
from decimal import Decimal

from formtalk.languages.patterns import any_of, ending, phrases, table, word_set

LANGUAGE = "en"
"""As `text_to_num` names it."""
NOT_NUMBERS = word_set("o oh hundreds thousands millions billions")
DECIMAL_POINT = "point"

UNITS = table(
    "kilogram: kg, kgs, kilo, kilos, kilogram, kilograms", "gram: g, gram, grams", "milligram: mg, milligrams",
    "pound: lb, lbs, pound, pounds", "ounce: oz, ounce, ounces", "stone: st, stone, stones", "tonne: tonne, tonnes",
    "kilometer: km, kms, kilometer, kilometers, kilometre, kilometres", "meter: m, meter, meters, metre, metres",
    "centimeter: cm, centimeter, centimeters, centimetre, centimetres", "millimeter: mm, millimeters, millimetres",
    "mile: mi, mile, miles", "yard: yd, yard, yards", "foot: ft, foot, feet, '", 'inch: in, inch, inches, "',
    "liter: l, liter, liters, litre, litres", "milliliter: ml, milliliters, millilitres",
    "gallon: gal, gallon, gallons",
    "second: sec, secs, seconds", "minute: min, mins, minute, minutes", "hour: h, hr, hrs, hour, hours",
    "day: day, days", "week: wk, wks, week, weeks", "month: month, months", "year: yr, yrs, year, years",
    "degC: c, ° c, °c, degc, celsius, degrees c, degrees celsius", "percent: %, percent, per cent",
    "degF: f, ° f, °f, degf, fahrenheit, degrees f, degrees fahrenheit", "mph: mph", "kph: kph, km/h, km / h",
    "meter**2: m2, m², sqm, square meters, square metres", "foot**2: sqft, sq ft, square feet",
    "meter**3: m3, m³, cubic meters, cubic metres",
    "hectare: ha, hectare, hectares", "acre: acre, acres",
)  # fmt: skip
UNITS_OR_WORDS = {"in": re.compile(r"[^\W_]"), "st": re.compile(r"[^\W\d]")}
"""Each with what follows it when it is no unit: "5 in the morning"."""
UNITS_NOT_IN_LABELS = word_set("in day year month week")
COUNTED_IN_A_QUESTION = re.compile(r"how many (minutes|hours|days|weeks|months|years)\b")
LABELS_OF_LENGTH = word_set("length duration")
UNITS_OF_LABELS = {"age": "year"}
RATE_IN_A_LABEL = " per "

_CODES = "usd|eur|gbp|cad|aud|nzd|jpy|cny|inr|chf|sek|nok|dkk|mxn|brl|zar|sgd|hkd|pln|aed"
_DOLLARS = "USD CAD AUD NZD SGD HKD MXN"
HUNDREDTHS = table(f"{_DOLLARS} EUR ZAR BRL CHF ARS COP PEN: cent, cents, ¢", "GBP: p, pence", "INR PKR: paise")
CURRENCIES = table(
    f"{_DOLLARS}: dollar, dollars, buck, bucks", f"{_DOLLARS} ARS COP CLP BRL: $", "BRL: reais", "PEN: soles",
    "USD: us $, us dollars", "GBP: £, quid, pound, pounds",
    "EUR: €, euro, euros", "JPY CNY: ¥", "JPY: yen", "CNY: yuan, rmb", "INR PKR: ₹, rs, rupee, rupees", "KRW: ₩",
    "CHF: francs", "MXN ARS COP CLP PHP: pesos", "SEK NOK DKK: kr, kronor, kroner", "NGN: ₦, naira", "ZAR: rand",
    "CAD: canadian dollars", "AUD: australian dollars",
) | {code: code.upper() for code in _CODES.split("|")}  # fmt: skip
SIGNS = "$£€¥₹₩₦"
BEFORE_BARE_CENTS = word_set("pound pounds quid dollar dollars buck bucks euro euros francs pesos reais soles")
LETTERS_IN_MONEY = {"m": Decimal(10**6), "c": Decimal("0.01")}
"""What a unit's letter multiplies by when the amount is money."""

POWERS = word_set("hundred thousand million billion")
"""A number that starts with one is given to `QUANTITY` marked, as in "5 ×100"."""
MULTIPLES = {"k": 1000, "grand": 1000, "dozen": 12, "mil": 10**6, "mn": 10**6, "bn": 10**9, "millions": 10**6}
MULTIPLES |= dict.fromkeys(("lakh", "lakhs", "lac", "lacs"), 10**5) | dict.fromkeys(("crore", "crores"), 10**7)
COUNTS = {"a couple of": 2, "a couple": 2, "a pair of": 2, "a single": 1, "once": 1, "twice": 2}
COUNTS |= {"a": 1, "an": 1, "no": 0}
COUNTS_ALONE = frozenset({"a couple", "once", "twice"})
COUNTS_OF_A_NOUN = word_set("a an no")
PARTS = {"half": 2, "halves": 2, "3rd": 3, "3rds": 3, "quarter": 4, "quarters": 4, "4ths": 4, "5ths": 5, "10ths": 10}
AND = "and"
UNMARKED_PLURALS = word_set("people staff")
PERIODS = table(
    "year: year, yearly, annual, annually, annum, yr", "month: month, monthly, mo", "week: week, weekly",
    "day: day, daily", "hour: hour, hourly, hr",
)  # fmt: skip

_SPACED = r"\d{1,3}(?:(?: \d{3}){2,4}| \d00| 0\d\d| \d{3} \d{3}[.,]\d+)"
_NUMBER = rf"(?:(?:^|\d+ )point \d+|{_SPACED}|\d*[.,]?\d[\d.,]{{0,24}}|\d\d?[/⁄]\d\d?)"
_TIMES = rf"×\d+|{any_of(MULTIPLES)}"
_UNIT = any_of(UNITS | CURRENCIES | HUNDREDTHS)
_OF_ONE = rf"(?: of)?(?: an?)?(?= (?:{_TIMES}|(?!in )(?:{_UNIT}))(?!\S))"
_AND_A_PART = rf"and (?:an?|\d) (?:{any_of(PARTS)})"
FRACTION = re.compile(rf"(?:(?P<above>\d) )?(?P<part>{any_of(PARTS)})(?!\S)|(?P<figures>\d ?[/⁄] ?\d)")
QUANTITY = phrases(
    rf"(?:(?P<sign>-|minus|negative) )?(?:(?P<symbol>{any_of(CURRENCIES)}) )?"
    rf"(?:(?P<share>(?:(?:an?|\d) )?(?:half|quarters?|3rds|3rd(?= of an? )){_OF_ONE}|[13][/⁄][234]{_OF_ONE}"
    r"|\d (?:quarters|3rds|4ths|5ths|10ths)|(?:an?|1) half|half an?|^1 quarter$)"
    rf"|(?:an? (?=10{{2,}}\b))?(?<!half )(?P<number>{_NUMBER})|(?P<word>{any_of(COUNTS)})"
    r"|(?<!few )(?<!several )(?<!many )(?P<power>×\d+))"
    rf"(?: (?P<fraction>{_AND_A_PART}|(?:and )?\d ?[/⁄] ?\d))?(?: (?P<times>{_TIMES}))?"
    rf"(?: (?:-|to|or) (?:[{SIGNS}] )?(?P<upto>{_NUMBER})(?: (?P<upto_times>{_TIMES}))?)?"
    rf"(?:(?: -)? (?![{SIGNS}] \d)(?(word)(?!(?:{_CODES}|rs|us \$) \d|[pc¢](?!\S)))(?P<unit>{_UNIT}))?"
    rf"(?: (?P<last_fraction>{_AND_A_PART}))?"
)
"""A `share` is less than one, a `power` a bare "hundred", and a `last_fraction` is of the unit or the multiple."""
RATE = re.compile(rf"(?:(?:(?:a|an|per|each|every|/) |(?=\w+ly))(?P<period>{any_of(PERIODS)})|(?:out of|/) \d+)(?!\S)")

ONE = "one"
AFTER_ONE_AS_A_WORD = word_set("way of more that which moment")
BEFORE_ONE_AS_A_WORD = ending(
    "the|this|that|which|no|any|each|every|some|another|other|last|next|first|second|good|new|a"
)
BEFORE_ONE_OF_A_NOUN = ending(r"\S+ (?:a|the)")
BEFORE_ONE_FOR_A_NOUN = ending(r"the (?!number\b)[a-z]+")
