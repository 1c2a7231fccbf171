# The translations are model-translated. Have a speaker check them before real use.
id: contact
title: Contact us
description: Send us a question, a request or some feedback.
intro: Hello! Tell me who you are and what you'd like to say, all at once or one thing at a time.
example: I'm Ada Lovelace, ada@example.org. I'd like a quote for twenty licences.
after_save: Thank you. We'll reply by email.
fields:
  - name: name
    type: name
    label: Name
    question: What's your name?
    help: So that we know who we're writing back to.
    required: true
    translations:
      es:
        label: Nombre
        question: ¿Cómo se llama?
        help: Para saber a quién respondemos.
      fr:
        label: Nom
        question: Comment vous appelez-vous ?
        help: Pour savoir à qui nous répondons.
      de:
        label: Name
        question: Wie heißen Sie?
        help: Damit wir wissen, wem wir antworten.
      pt:
        label: Nome
        question: Qual é o seu nome?
        help: Para sabermos a quem responder.
  - name: email
    type: email
    label: Email
    question: Which email address should we reply to?
    help: We use it to answer this message, and for nothing else.
    required: true
    translations:
      es:
        label: Correo electrónico
        question: ¿A qué correo electrónico le respondemos?
        help: Lo usamos para responder a este mensaje y para nada más.
      fr:
        label: E-mail
        question: À quelle adresse e-mail devons-nous répondre ?
        help: Elle nous sert à répondre à ce message, et à rien d'autre.
      de:
        label: E-Mail
        question: An welche E-Mail-Adresse sollen wir antworten?
        help: Wir nutzen sie nur, um auf diese Nachricht zu antworten.
      pt:
        label: E-mail
        question: Para qual e-mail devemos responder?
        help: Nós o usamos para responder a esta mensagem, e para mais nada.
  - name: phone
    type: phone
    label: Phone
    question: Is there a phone number we can reach you on?
    help: Only in case a call is quicker than an email.
    translations:
      es:
        label: Teléfono
        question: ¿Tiene un número de teléfono al que podamos llamar?
        help: Solo por si una llamada es más rápida que un correo.
      fr:
        label: Téléphone
        question: Avez-vous un numéro de téléphone où vous joindre ?
        help: Seulement au cas où un appel serait plus rapide qu'un e-mail.
      de:
        label: Telefon
        question: Gibt es eine Telefonnummer, unter der wir Sie erreichen?
        help: Nur falls ein Anruf schneller geht als eine E-Mail.
      pt:
        label: Telefone
        question: Há um número de telefone em que possamos falar com você?
        help: Só para o caso de uma ligação ser mais rápida que um e-mail.
  - name: message
    type: long_text
    label: Message
    question: What would you like to tell us?
    help: A sentence or two is enough for us to pass it to the right person.
    required: true
    translations:
      es:
        label: Mensaje
        question: ¿Qué desea contarnos?
        help: Una o dos frases bastan para hacérselo llegar a la persona adecuada.
      fr:
        label: Message
        question: Que souhaitez-vous nous dire ?
        help: Une ou deux phrases suffisent pour le transmettre à la bonne personne.
      de:
        label: Nachricht
        question: Was möchten Sie uns mitteilen?
        help: Ein oder zwei Sätze genügen, damit wir es an die richtige Person weitergeben.
      pt:
        label: Mensagem
        question: O que você quer nos dizer?
        help: Uma ou duas frases bastam para encaminharmos à pessoa certa.
translations:
  es:
    title: Contáctenos
    description: Envíenos una pregunta, una solicitud o un comentario.
    intro: ¡Hola! Dígame quién es y qué desea contarnos, todo de una vez o paso a paso.
    example: Me llamo Ada Lovelace, ada@example.org. Quisiera un presupuesto para veinte licencias.
    after_save: Gracias. Le responderemos por correo electrónico.
  fr:
    title: Nous contacter
    description: Envoyez-nous une question, une demande ou un avis.
    intro: Bonjour ! Dites-moi qui vous êtes et ce que vous souhaitez nous dire, en une fois ou petit à petit.
    example: Je m'appelle Ada Lovelace, ada@example.org. Je voudrais un devis pour vingt licences.
    after_save: Merci. Nous vous répondrons par e-mail.
  de:
    title: Kontakt
    description: Senden Sie uns eine Frage, ein Anliegen oder eine Rückmeldung.
    intro: Guten Tag! Sagen Sie mir, wer Sie sind und worum es geht, alles auf einmal oder nacheinander.
    example: Ich heiße Ada Lovelace, ada@example.org. Ich hätte gern ein Angebot für zwanzig Lizenzen.
    after_save: Vielen Dank. Wir antworten Ihnen per E-Mail.
  pt:
    title: Fale conosco
    description: Envie uma pergunta, um pedido ou um comentário.
    intro: Olá! Diga quem você é e o que quer nos dizer, tudo de uma vez ou aos poucos.
    example: Meu nome é Ada Lovelace, ada@example.org. Gostaria de um orçamento para vinte licenças.
    after_save: Agradecemos o contato. Responderemos por e-mail.
