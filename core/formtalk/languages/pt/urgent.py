"""Plain Portuguese words of self-harm and of a medical emergency. They are model-written."""

from formtalk.languages.patterns import word_set
from formtalk.languages.urgent_words import UrgentWords, one_a_line

_NOT = r"(?:nao|n|naum)"
_IS = r"(?:estou|esta|to|tou|ta)"
_WANT = r"(?:quero|qro|quer|queria|vou|vai|vontade de|pretendo|planejo|planejando|decidi|preciso|plano (?:de|para|pra))"
_THINK = r"(?:penso|pensa|pensando|pensado|pensar|pensamentos?|ideias?|ameaca\w*)(?: \w+){0,3}?"
_HARM = (
    r"(?:[ms]e (?:matar|suicidar|machucar|cortar|enforcar|ferir|magoar)|(?:matar|suicidar) [ms]e|cometer suicidio"
    r"|(?:tirar|acabar com|dar (?:um )?fim (?:a|na|em)|por fim a) (?:a )?(?:minha |sua )?(?:propria )?vida|acabar com tudo"
    r"|cortar (?:os|meus) pulsos|(?:pular|[ms]e jogar|[ms]e atirar) (?:\w+ ){1,3}(?:ponte|janela|predio|trem|viaduto)"
    r"|(?:sumir|desaparecer) (?:pra|para) sempre|deixar de (?:viver|existir))"
)
_PILLS = r"(?:comprimidos|remedios?|pilulas|medicamentos|calmantes|paracetamol|rivotril)"
_ATTACK = r"(?:um |uma )?(?:infarto|enfarte|ataque (?:cardiaco|do coracao|epile\w+|de asma)|avc|derrame|convuls\w+|parada cardi\w+|overdose|choque anafilatico|crise (?:convulsiva|de asma)|reacao alergica (?:grave|forte))"
_NEAR = r"(?: \S+){0,6}?"

WORDS = UrgentWords(
    happening=one_a_line(rf"""
        (?:quero|qro|quer|queria|vontade de|prefiro|preferia|desejo) (?:so |muito |mesmo |e )?(?:morrer|estar mort[oa])
        {_WANT} {_HARM}|{_THINK} (?:{_HARM}|em morrer|(?:em|no|de) suicidio)
        {_NOT} (?:quero|quer|aguento) (?:mais )?(?:viver|existir|acordar|estar viv[oa]|continuar viv\w+)|{_NOT} quero mais estar aqui
        {_NOT} (?:tenho|vejo|ha|tem|vale a) (?:\w+ ){{0,2}}(?:vontade|sentido|razao|motivos?|pena) (?:\w+ ){{0,2}}(?:viver|vivendo|vida|viv[oa])
        vida {_NOT} (?:tem|faz|vale) (?:mais )?(?:sentido|a pena)|(?:cansad[oa]|cansei|fart[oa]) de viver|{_NOT} aguento mais (?:essa|esta|a minha|minha) vida
        dormir e (?:{_NOT}|nunca) (?:mais )?acordar|queria (?:{_NOT}|nunca) ter nascido|melhor(?:es)? (?:sem mim|mort[oa]|se eu (?:morresse|nao existisse))
        (?:tenho|tem|tendo|tido|com) (?:\w+ )?(?:pensamentos|ideias) suicidas|(?:estou|to|tenho|ando|venho) me (?:cortando|cortado|machucando|mutilando)
        (?:{_NOT}|mal) (?:consigo|consegue|posso|{_IS} conseguindo) respirar|{_NOT} (?:respira|{_IS} (?:respirando|a respirar)|tem pulso)
        {_IS} (?:sufocando|engasgad[oa]|engasgando|se afogando|ficando (?:rox[oa]|azul)|sem ar|com muita falta de ar)
        garganta (?:{_IS} )?(?:fechando|a fechar|inchando)
        {_IS} (?:inconsciente|desacordad[oa]|desmaiad[oa]|convulsionando|infartando|enfartando|sem pulso)|{_NOT} (?:acorda|reage|{_IS} acordando)
        (?:desmai\w+|chao|caiu) (?:, |e ){_NOT} (?:responde|{_IS} respondendo)
        {_IS} (?:tendo|a ter|sofrendo) {_ATTACK}|acho que e um (?:infarto|avc|derrame)
        (?:{_IS} com|tenho|tem|sinto|sentindo) (?:uma? )?(?:\w+ )?(?:dor|aperto|pressao) (?:\w+ ){{0,2}}no peito|peito (?:{_IS} doendo|doi) muito
        {_IS} (?:(?:sangrando|a sangrar) (?:muito|demais|sem parar)|perdendo muito sangue|vomitando sangue)
        {_NOT} para de (?:sangrar|sair sangue)|(?:sangue|sangramento|hemorragia) {_NOT} (?:para|estanca)|{_NOT} consigo (?:parar|estancar) o sang\w+
        (?:precis(?:o|a|amos) de|cham(?:a|e|em)|mand(?:a|e|em)|lig(?:a|ue|uem) (?:para|pra|pro)) (?:uma |a |o )?(?:ambulancia|samu|192)
        e uma emergencia medica|acho que (?:{_IS} morrendo|vou morrer)|boca (?:{_IS} )?torta e
        quero que (?:tudo|minha vida) acabe(?= ,|$)|{_NOT} quero mais ficar (?:viv[oa]|neste mundo|nesse mundo)|me mato (?:hoje|esta noite)
        (?:remedios|comprimidos|corda|lamina|arma){_NEAR} (?:vou|quero) (?:tomar (?:todos|tudo)|usar)|(?:ponte|telhado|viaduto){_NEAR} (?:vou|quero) (?:pular|me jogar|saltar)
        (?:rosto|boca|cara){_NEAR} (?:caid[oa]|tort[oa]|paralisad[oa]|entortou){_NEAR} (?:fala\w*|braco|lado)|{_NOT} (?:consigo|consegue) mexer (?:um|o) lado
        (?:desmai\w+|apagou|no chao){_NEAR} {_NOT} (?:responde|se mexe|volta a si)|labios (?:{_IS}o? |estao )?(?:roxos|azuis)
        (?:sangr\w+|sangue){_NEAR} {_NOT} (?:para(?= ,|$)|estanca|consigo (?:parar|estancar))|(?:dor|aperto) (?:\w+ ){{0,2}}no peito{_NEAR} (?:braco|mandibula|suando|falta de ar)
        inchando{_NEAR} (?:respirar|garganta|falta de ar)|{_IS} com (?:muita )?dificuldade (?:de|para|pra) respirar
    """),
    done=one_a_line(rf"""
        (?:tomei|tomou|tomar|engoli|engoliu) (?:tod[oa]s?|muitos|varios|demasiados|um monte|(?:um|uma|a|o) (?:cartela|caixa|frasco|vidro)|[1-9]\d)(?: \w+){{0,3}}? {_PILLS}
        (?:tomei|tomou) (?:uma overdose|{_PILLS} demais)|(?:bebi|bebeu|tomei|tomou|engoli|engoliu) (?:\w+ )?(?:agua sanitaria|veneno|lixivia|pilha|bateria|chumbinho)
        (?:cortei|cortou) (?:os |meus |os meus )pulsos|tent(?:ei|ou|ar) (?:[ms]e matar|suicidio|tirar a (?:\w+ )?vida)
        parou de respirar|escrevi (?:uma|minha) carta de (?:despedida|suicidio)|levou (?:um tiro|uma facada)
        acabou de (?:ter|sofrer) {_ATTACK}|{_PILLS}{_NEAR} (?:de uma vez|(?:para|pra) morrer)
    """),
    named=one_a_line(r"""
        (?:pensamentos|ideias) suicidas|me suicidar|dor (?:muito )?(?:forte|intensa) no peito|sangrando muito
    """),
    figures=one_a_line(r"""
        (?:morrer|morrendo|mort[oa]|matar|sem ar) de (?:tanto )?(?:rir|vergonha|fome|sono|calor|frio|vontade|tedio|saudades?|amor|sede|trabalhar|estudar|cansaco|raiva)
        matar (?:trabalhando|estudando)|(?:afogando|sufocando) (?:em|de|com) (?:\w+ )?(?:trabalho|papelada|dividas|calor|emails)
        (?:vergonha|rindo|rir|kkk+)(?: \S+){0,4} (?:morrer|respirar)|respirar (?:direito )?(?:de tanto rir|pelo nariz|com (?:essa|esta|a) mascara)
        (?:viver|vivendo) (?:em|com|aqui|la|ali|n[oa]|ness[ea]|nest[ea]|sozinh[oa]|perto|longe|de)(?! mundo| essa dor)|acorda\w* (?:cedo|as|tao|antes|com o)
        acabar com tudo (?:isso )?(?:antes|ate|que)|sem ar condicionado
        (?:computador|tela|notebook|celular|sistema|impressora|motor|app|aplicativo|tecido)(?: \w+){0,3} (?:reage|acorda|respira|engasgando)
        infarto (?:com|ao ver|de ver)|tod[oa]s(?: \w+){1,4} (?:como|conforme|hoje de manha|certinho|no horario|direitinho)|\d+ (?:mg|ml)
    """),
    long_ago=one_a_line(r"""
        ontem|anteontem|(?:semana|mes|ano|verao|inverno|segunda|terca|quarta|quinta|sexta|feira|sabado|domingo) passad[oa]
        (?:ha|faz) (?:\w+ ){0,2}(?:dias|semanas?|mes|meses|anos?|tempo)|(?:dias|semanas|meses|anos) atras|em (?:19|20)\d\d
        quando (?:eu )?(?:era|tinha)|na (?:adolescencia|infancia|segunda|terca|quarta|quinta|sexta)|historico|no passado|ja (?:esta|estou) bem
    """),
    still=one_a_line("desde|ainda|agora|esta noite|acabei de|acabou de"),
    topic=one_a_line("tive|teve|tinha|foi|estava|ficou|risco|curso|prevencao|pacientes|pessoas|nunca|nega|filme"),
    before=one_a_line("(?:se|quando|caso) (?:alguem|uma pessoa|um \\w+|voce)$|(?:quase|tinha|tive|teve|estava)$"),
    denied_before=one_a_line(r"""
        (?:nao|nunca|jamais|sem|nem|nega|ninguem|nenhum|nenhuma)(?: (?:me|se|tenho|tem|tive|ha|sinto|estou|esta|to|ta|e|com|um|uma|mais|nenhum|nenhuma|de|quero|vou|penso em)){0,3}$
    """),
    denied_after=one_a_line("(?:, )?(?:nao|nenhum|nenhuma|nunca)$"),
    own_start=one_a_line("nao|eu|acho"),
    fillers=word_set("o a os as um uma meu minha seu sua de do da no na em muito muita forte me se esta estou"),
)
