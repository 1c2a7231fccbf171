"""One reply to one question, in each language that has a glossary. The day is Wednesday 15 July 2026."""

from pathlib import Path

import pytest

from tests.support.reading import asked, changed
from tests.support.talk import form_of

LOCALES = {"es": "es-ES", "fr": "fr-FR", "de": "de-DE", "pt": "pt-BR"}
FIELDS = {
    "name": ("type: name", "Nombre completo", "Nom complet", "Name", "Nome completo"),
    "email": ("type: email", "Correo", "Courriel", "E-Mail", "E-mail"),
    "phone": ("type: phone", "Teléfono", "Téléphone", "Telefon", "Telefone"),
    "day": ("type: date", "Fecha", "Date", "Datum", "Data"),
    "born": ("type: date, tense: past", "Fecha de nacimiento", "Date de naissance", "Geburtsdatum", "Nascimento"),
    "time": ("type: time", "Hora", "Heure", "Uhrzeit", "Horário"),
    "count": ("type: integer, min: 0", "Personas", "Personnes", "Personen", "Pessoas"),
    "weight": ("type: number, unit: kg", "Peso", "Poids", "Gewicht", "Peso"),
    "hours": ("type: number", "Horas", "Heures", "Stunden", "Horas"),
    "cost": ("type: money, currency: EUR", "Importe", "Montant", "Betrag", "Valor"),
    "smokes": ("type: boolean", "¿Fuma?", "Fumez-vous ?", "Rauchen Sie?", "Você fuma?"),
    "agrees": ("type: boolean", "¿Desea el boletín?", "Voulez-vous la lettre ?", "Newsletter", "Quer o boletim?"),
    "city": ("type: text", "Ciudad", "Ville", "Wohnort", "Cidade"),
    "address": ("type: text", "Dirección", "Adresse", "Anschrift", "Endereço"),
    "company": ("type: text", "Empresa", "Entreprise", "Firma", "Empresa"),
    "job": ("type: text", "Profesión", "Métier", "Beruf", "Profissão"),
    "code": ("type: text", "Número de póliza", "Numéro de contrat", "Kundennummer", "Número do pedido"),
    "reason": ("type: text", "Motivo", "Motif", "Grund", "Motivo"),
    "story": ("type: long_text", "¿Qué pasó?", "Description", "Beschreibung", "O que aconteceu?"),
    "shift": (
        "type: choice, choices: [{value: a, label: LABELS}, {value: b, label: LABELS}, {value: c, label: LABELS}]",
        "Turno|Mañana|Tarde|Noche",
        "Créneau|Matin|Après-midi|Soirée",
        "Schicht|Frühschicht|Spätschicht|Nachtschicht",
        "Turno|Manhã|Tarde|Noite",
    ),
    "kin": (
        "type: choice, choices: [{value: a, label: LABELS}, {value: b, label: LABELS}, {value: c, label: LABELS}]",
        "Parentesco|Hijo|Hija|Cónyuge",
        "Lien|Ami|Amie|Époux ou épouse",
        "Beziehung|Freund|Freundin|Ehepartner",
        "Parentesco|Filho|Filha|Cônjuge",
    ),
    "signs": (
        "type: choices, choices: [{value: a, label: LABELS}, {value: b, label: LABELS}, {value: c, label: LABELS}]",
        "Síntomas|Fiebre|Dolor de cabeza|Náuseas",
        "Symptômes|Fièvre|Maux de tête|Nausées",
        "Beschwerden|Fieber|Kopfschmerzen|Übelkeit",
        "Sintomas|Febre|Dor de cabeça|Náusea",
    ),
}


def question_for(language, name):
    keys, *labels = FIELDS[name]
    label, *choices = labels[list(LOCALES).index(language)].split("|")
    for choice in choices:
        keys = keys.replace("LABELS", choice, 1)
    rest = f"language: {language}\nlocale: {LOCALES[language]}"
    return asked(form_of(f'name: x, label: "{label}", required: true, {keys}', "name: y, type: file", rest=rest), "x")


def rows():
    """Each language's file has the field, the reply and what is stored: `=` for the reply as typed."""
    for language in LOCALES:
        lines = Path(__file__).with_name(f"{language}.tsv").read_text("utf-8").splitlines()
        yield from ((language, *line.split("\t")) for line in lines)


@pytest.mark.parametrize(("language", "name", "said", "meant"), list(rows()))
def test_a_plain_answer_is_stored_and_other_words_are_not(language, name, said, meant):
    value = changed(question_for(language, name), said).get("x")
    shown = ",".join(value) if isinstance(value, list) else f"{value:g}" if isinstance(value, float) else str(value)
    assert shown == (said if meant == "=" else meant)
