# The translations are model-translated. Have a speaker check them before real use.
id: clinic_intake
title: Clinic intake
description: What the clinic needs to know before your first appointment.
notice: >-
  Your answers, and this chat, become part of your patient record. Clinic staff read them to prepare for your visit.
  Nobody is watching this chat: in an emergency, call your local emergency number.
consent: I agree to the clinic keeping this information for my care.
model: off
intro: Thank you. This takes about two minutes, and you can answer several things at once.
example: I'm Jordan Lee, born 4 May 1979. I've had a dry cough for two weeks. I'm allergic to penicillin and I don't smoke.
after_save: Thank you. Please give this reference at the front desk.
fields:
  - name: full_name
    type: name
    label: Full name
    question: What's your full name?
    help: We use it to find or create your patient record.
    required: true
    translations:
      es:
        label: Nombre completo
        question: ¿Cuál es su nombre completo?
        help: Lo usamos para buscar o crear su historia clínica.
      fr:
        label: Nom complet
        question: Quel est votre nom complet ?
        help: Il nous sert à retrouver ou à créer votre dossier médical.
      de:
        label: Vollständiger Name
        question: Wie lautet Ihr vollständiger Name?
        help: Damit finden wir Ihre Patientenakte oder legen sie an.
      pt:
        label: Nome completo
        question: Qual é o seu nome completo?
        help: Nós o usamos para encontrar ou criar o seu prontuário.
  - name: date_of_birth
    type: date
    label: Date of birth
    question: When were you born?
    help: It tells you apart from patients with the same name.
    tense: past
    min: 1900-01-01
    required: true
    translations:
      es:
        label: Fecha de nacimiento
        question: ¿Cuándo nació?
        help: Sirve para distinguir a pacientes con el mismo nombre.
      fr:
        label: Date de naissance
        question: Quelle est votre date de naissance ?
        help: Elle vous distingue des patients qui portent le même nom.
      de:
        label: Geburtsdatum
        question: Wann sind Sie geboren?
        help: So verwechseln wir Sie nicht mit jemandem gleichen Namens.
      pt:
        label: Data de nascimento
        question: Quando você nasceu?
        help: Ela distingue você de pacientes com o mesmo nome.
  - name: phone
    type: phone
    label: Phone
    question: Which phone number can we reach you on?
    help: We call about results and changed appointments.
    allow_unknown: true
    required: true
    translations:
      es:
        label: Teléfono
        question: ¿A qué número de teléfono podemos llamarle?
        help: Llamamos para dar resultados y avisar de cambios de cita.
      fr:
        label: Téléphone
        question: À quel numéro de téléphone pouvons-nous vous joindre ?
        help: Nous appelons pour les résultats et les changements de rendez-vous.
      de:
        label: Telefon
        question: Unter welcher Telefonnummer erreichen wir Sie?
        help: Wir rufen wegen Befunden und Terminänderungen an.
      pt:
        label: Telefone
        question: Em qual número de telefone podemos falar com você?
        help: Ligamos para informar resultados e mudanças de consulta.
  - name: reason
    type: long_text
    label: Reason for the visit
    question: What brings you in?
    help: The clinician reads this before seeing you.
    criteria: Says what the trouble is, and roughly how long it has lasted.
    required: true
    translations:
      es:
        label: Motivo de la consulta
        question: ¿Cuál es el motivo de su consulta?
        help: El personal médico lo lee antes de la consulta.
      fr:
        label: Motif de la consultation
        question: Quel est le motif de votre consultation ?
        help: Le personnel soignant le lit avant de vous recevoir.
      de:
        label: Grund des Besuchs
        question: Was führt Sie zu uns?
        help: Das ärztliche Personal liest dies vor Ihrem Termin.
      pt:
        label: Motivo da consulta
        question: Qual é o motivo da sua consulta?
        help: A equipe médica lê isto antes de atender você.
  - name: allergies
    type: choices
    label: Allergies
    question: Do you have any allergies? Say “none” if not.
    help: So that we never give you something that you react to.
    choices:
      - value: Penicillin
        translations:
          {es: {label: Penicilina}, fr: {label: Pénicilline}, de: {label: Penizillin}, pt: {label: Penicilina}}
      - value: Aspirin
        translations:
          {es: {label: Aspirina}, fr: {label: Aspirine}, de: {label: Aspirin}, pt: {label: Aspirina}}
      - value: Latex
        translations:
          {es: {label: Látex}, fr: {label: Latex}, de: {label: Latex}, pt: {label: Látex}}
      - value: Peanuts
        translations:
          {es: {label: Cacahuetes}, fr: {label: Arachides}, de: {label: Erdnüsse}, pt: {label: Amendoim}}
      - value: Shellfish
        translations:
          {es: {label: Mariscos}, fr: {label: Fruits de mer}, de: {label: Meeresfrüchte}, pt: {label: Frutos do mar}}
      - value: Other
        translations:
          {es: {label: Otra}, fr: {label: Autre}, de: {label: Andere}, pt: {label: Outra}}
    allow_unknown: true
    required: true
    translations:
      es:
        label: Alergias
        question: ¿Tiene alguna alergia? Si no, diga «ninguna».
        help: Para no darle nunca algo que le cause una reacción.
      fr:
        label: Allergies
        question: Avez-vous des allergies ? Sinon, dites « aucune ».
        help: Pour ne jamais vous donner un produit auquel vous réagissez.
      de:
        label: Allergien
        question: Haben Sie Allergien? Falls nicht, sagen Sie „keine“.
        help: Damit wir Ihnen nie etwas geben, auf das Sie reagieren.
      pt:
        label: Alergias
        question: Você tem alguma alergia? Se não, diga “nenhuma”.
        help: Para nunca lhe darmos algo que cause reação.
  - name: other_allergies
    type: text
    label: Other allergies
    question: What else are you allergic to?
    help: Medicines matter most, but foods and materials help too.
    when: '"Other" in allergies'
    required: true
    translations:
      es:
        label: Otras alergias
        question: ¿A qué más tiene alergia?
        help: Lo más importante son los medicamentos, pero también ayuda saber de alimentos y materiales.
      fr:
        label: Autres allergies
        question: À quoi d'autre êtes-vous allergique ?
        help: Les médicaments comptent le plus, mais les aliments et les matériaux sont utiles aussi.
      de:
        label: Andere Allergien
        question: Wogegen sind Sie sonst allergisch?
        help: Medikamente sind am wichtigsten, aber auch Lebensmittel und Materialien helfen uns.
      pt:
        label: Outras alergias
        question: A que mais você tem alergia?
        help: Os medicamentos são o mais importante, mas alimentos e materiais também ajudam.
  - name: medications
    type: text
    label: Medications
    description: Medicines that the patient takes
    aliases: [medicines, meds]
    question: Which medicines do you take, if any?
    help: Some medicines don't mix. Include those that you buy without a prescription.
    translations:
      es:
        label: Medicamentos
        description: Medicinas que toma el paciente
        question: ¿Qué medicamentos toma, si toma alguno?
        help: Algunos medicamentos no se pueden combinar. Incluya los que compra sin receta.
      fr:
        label: Médicaments
        description: Médicaments que prend le patient
        question: Quels médicaments prenez-vous, le cas échéant ?
        help: Certains médicaments sont incompatibles. Indiquez aussi ceux que vous achetez sans ordonnance.
      de:
        label: Medikamente
        description: Arzneimittel, die der Patient einnimmt
        question: Welche Medikamente nehmen Sie, falls überhaupt?
        help: Manche Medikamente vertragen sich nicht. Nennen Sie auch rezeptfreie.
      pt:
        label: Medicamentos
        description: Remédios que o paciente toma
        question: Quais medicamentos você toma, se toma algum?
        help: Alguns medicamentos não combinam entre si. Inclua os que você compra sem receita.
  - name: smoker
    type: boolean
    label: Smoker
    question: Do you smoke?
    help: It changes which checks we recommend.
    allow_unknown: true
    required: true
    translations:
      es:
        label: Fuma
        question: ¿Fuma?
        help: De ello dependen las pruebas que recomendamos.
      fr:
        label: Fumeur
        question: Fumez-vous ?
        help: Cela change les examens que nous recommandons.
      de:
        label: Raucher
        question: Rauchen Sie?
        help: Davon hängt ab, welche Untersuchungen wir empfehlen.
      pt:
        label: Fumante
        question: Você fuma?
        help: Isso muda os exames que recomendamos.
  - name: weight
    type: number
    label: Weight
    question: About how much do you weigh? Kilograms or pounds are both fine.
    help: Some doses depend on it.
    unit: kg
    min: 1
    max: 400
    translations:
      es:
        label: Peso
        question: ¿Cuánto pesa, más o menos? Puede ser en kilos o en libras.
        help: Algunas dosis dependen del peso.
      fr:
        label: Poids
        question: Combien pesez-vous environ, en kilos ?
        help: Certaines doses en dépendent.
      de:
        label: Gewicht
        question: Wie viel wiegen Sie ungefähr, in Kilogramm?
        help: Manche Dosierungen hängen davon ab.
      pt:
        label: Peso
        question: Quanto você pesa, mais ou menos, em quilos?
        help: Algumas doses dependem disso.
translations:
  es:
    title: Admisión en la clínica
    description: Lo que la clínica necesita saber antes de su primera cita.
    notice: >-
      Sus respuestas y esta conversación pasan a formar parte de su historia clínica. El personal de la clínica las lee
      para preparar su visita. Nadie sigue esta conversación en directo: en caso de emergencia, llame a su número local
      de emergencias.
    consent: Acepto que la clínica conserve esta información para mi atención.
    intro: Gracias. Son unos dos minutos, y puede responder varias cosas a la vez.
    example: >-
      Me llamo Lucía Romero y nací el 4 de mayo de 1979. Tengo tos seca desde hace dos semanas. Soy alérgica a la
      penicilina y no fumo.
    after_save: Gracias. Indique esta referencia en la recepción.
  fr:
    title: Admission à la clinique
    description: Ce que la clinique doit savoir avant votre premier rendez-vous.
    notice: >-
      Vos réponses et cette conversation sont versées à votre dossier médical. Le personnel de la clinique les lit pour
      préparer votre visite. Personne ne suit cette conversation en direct : en cas d'urgence, appelez le numéro
      d'urgence local.
    consent: J'accepte que la clinique conserve ces informations pour mes soins.
    intro: Merci. Cela prend environ deux minutes.
    example: Je m'appelle Camille Moreau, née le 4 mai 1979.
    after_save: Merci. Veuillez donner cette référence à l'accueil.
  de:
    title: Patientenaufnahme
    description: Was die Praxis vor Ihrem ersten Termin wissen muss.
    notice: >-
      Ihre Antworten und dieser Chat werden Teil Ihrer Patientenakte. Das Praxisteam liest sie, um Ihren Besuch
      vorzubereiten. Niemand verfolgt diesen Chat: Wählen Sie im Notfall den örtlichen Notruf.
    consent: Ich stimme zu, dass die Praxis diese Angaben für meine Behandlung aufbewahrt.
    intro: Vielen Dank. Das dauert etwa zwei Minuten.
    example: Ich heiße Lena Krüger, geboren am 4. Mai 1979.
    after_save: Vielen Dank. Bitte nennen Sie diese Referenz am Empfang.
  pt:
    title: Cadastro na clínica
    description: O que a clínica precisa saber antes da sua primeira consulta.
    notice: >-
      Suas respostas e esta conversa passam a fazer parte do seu prontuário. A equipe da clínica as lê para preparar sua
      consulta. Ninguém acompanha esta conversa ao vivo: em uma emergência, ligue para o número de emergência local.
    consent: Concordo que a clínica guarde estas informações para o meu atendimento.
    intro: Agradecemos. Leva cerca de dois minutos.
    example: Meu nome é Luana Ribeiro e nasci em 4 de maio de 1979.
    after_save: Agradecemos. Informe esta referência na recepção.
