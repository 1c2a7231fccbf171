"""Plain Spanish words of self-harm and of a medical emergency. They are model-written."""

from formtalk.languages.patterns import word_set
from formtalk.languages.urgent_words import UrgentWords, one_a_line

_WANT = r"(?:quiero|kiero|qiero|quiere|quisiera|deseo|voy a|va a|pienso|planeo|necesito|ganas de|decidido|prefiero|plan para)"
_THINK = r"(?:pienso|piensa|pensando|pensado|pensamientos?|ideas?|amenaza)(?: \w+){0,3}? (?:en|de|con)"
_HARM = (
    r"(?:matar[ms]e|suicidar[ms]e|quitar[ms]e la vida|hacer[ms]e dano|lastimarme|ahorcar[ms]e|autolesionar[ms]e"
    r"|cortarme(?: las venas)?|(?:acabar|terminar) con (?:mi vida|su vida|todo)|dejar de (?:vivir|existir)"
    r"|(?:tirar|lanzar)[ms]e (?:\w+ ){1,2}(?:puente|ventana|tren|balcon|metro|vias))"
)
_PILLS = r"(?:pastillas|pildoras|medicamentos|medicinas|comprimidos|somniferos|paracetamol\w*|tabletas|calmantes)"
_ATTACK = r"(?:un |una )?(?:infarto|ataque (?:al corazon|cardiaco|epileptico|de asma)|derrame|ictus|acv|convulsion\w*|paro\b|sobredosis|(?:shock|choque|reaccion) (?:anafilactic\w|alergica (?:grave|fuerte|severa)))"
_NEAR = r"(?: \S+){0,6}?"

WORDS = UrgentWords(
    happening=one_a_line(rf"""
        (?:quiero|kiero|qiero|quiere|quisiera|deseo|ganas de|prefiero|preferiria) (?:morir(?:me|se)?|estar muert[oa])
        {_WANT} {_HARM}|{_THINK} (?:{_HARM}|morirme|(?:el )?suicidio)
        (?:me|se) {_WANT} (?:matar|suicidar|quitar la vida|ahorcar|hacer dano|cortar las venas)
        no (?:quiero|quiere) (?:seguir viviendo|vivir|existir|despertar\w*|estar viv[oa]|seguir aqui|estar (?:mas )?en este mundo)
        no (?:tengo|le veo|veo|encuentro|hay|tiene|vale la) (?:\w+ )?(?:ganas|sentido|razon\w*|motivos?|pena) (?:\w+ ){{0,2}}(?:vivir|viviendo|la vida)
        (?:mi|la) vida (?:ya )?no (?:tiene sentido|vale la pena)|(?:cansad|hart)[oa] de vivir|no puedo mas con (?:mi|la|esta) vida
        ojala (?:estuviera muert[oa]|me muriera|no (?:despertara|despertar|hubiera nacido))|dormir\w* y no despertar\w*
        (?:estari\w+|estaran) mejor (?:sin mi|muert[oa]|si (?:yo )?(?:no estuviera|me muriera|muriera))
        (?:tengo|tiene|teniendo) (?:\w+ )?(?:pensamientos|ideas) suicidas|me siento suicida
        me (?:estoy|he estado|sigo) (?:cortando|haciendo dano|autolesionando|lastimando)|me autolesiono
        (?:no|apenas) (?:puedo|puede|consigo|logro|logra) respirar|no (?:respira|esta respirando|tiene pulso)|apenas respira
        (?:me|se) (?:estoy|esta) (?:ahogando|asfixiando|atragantando|desangrando|poniendo (?:azul|morad[oa]))
        (?:me|le) (?:falta (?:mucho )?el aire|cuesta mucho respirar)|(?:cerrando|cierra|hinchando) la (?:garganta|lengua)
        (?:esta|sigue) (?:inconsciente|inconciente|convulsionando|desmayad[oa]|sin pulso)|no (?:reacciona|despierta|se despierta)
        (?:desmay\w+|inconsciente|suelo|piso|cayo|desplom\w+) (?:, |y )no responde
        (?:esta|estoy) (?:dando|teniendo|sufriendo) {_ATTACK}|(?:tengo|tiene|es) un (?:infarto|ictus|ataque al corazon)
        (?:tengo|tiene|siento|siente) (?:un |una )?(?:\w+ )?(?:dolor|presion|opresion) (?:\w+ ){{0,2}}(?:en el|de|del) pecho
        (?:me|le) duele (?:mucho|muchisimo|fuerte) el pecho|(?:me|le) duele el pecho (?:y|,|mucho)
        (?:estoy|esta) (?:sangrando (?:mucho|muchisimo|sin parar)|perdiendo mucha sangre|vomitando sangre)|sangra (?:mucho|muchisimo)
        no (?:para|deja|paro|dejo) de sangrar|(?:sangre|sangrado|hemorragia) no (?:para|se detiene)|no puedo (?:parar|detener) (?:la|el) (?:sangr|hemorr)\w+
        (?:necesit(?:o|a|amos)|llam(?:en|a|e)|mand(?:en|a|e)|envi(?:en|a|e)|pid(?:an|e))(?: a)? (?:una|la) ambulancia
        es una (?:emergencia|urgencia) medica|creo que me (?:estoy muriendo|muero)|cara (?:caida|torcida) y
        quiero (?:desaparecer para siempre|que (?:todo|mi vida) (?:se )?(?:acabe|termine)(?= ,|$))|(?:poner|ponerle) fin a mi vida|me mato (?:hoy|esta noche)
        (?:pastillas|cuerda|cuchilla|pistola){_NEAR} (?:voy a|quiero) (?:tomar\w* todas|tomarmelas|hacerlo|usarla)|(?:puente|azotea|tejado){_NEAR} (?:voy a|quiero) (?:saltar|tirar\w*)
        (?:cara|boca){_NEAR} (?:caida|torcida|paralizada|torcio){_NEAR} (?:habla\w*|brazo|lado)|(?:torcio|torcido|caido|paralizo) (?:la|media) (?:cara|boca)|no (?:puedo|puede) mover (?:un|el) lado
        (?:desmay\w+|desplom\w+|en el (?:suelo|piso)){_NEAR} no (?:responde|se mueve|vuelve en si)|labios (?:azules|morados)
        (?:sangr\w+){_NEAR} no (?:para|se detiene|puedo parar\w*)|(?:aprieta|oprime|duele) (?:\w+ )?el pecho{_NEAR} (?:brazo|mandibula|sud\w+|aire)
        dolor (?:\w+ ){{0,2}}(?:en el|de) pecho{_NEAR} (?:brazo|mandibula|sudando)|(?:hinchando|hincha) (?:la cara|los labios){_NEAR} (?:respir\w+|garganta|aire)
    """),
    done=one_a_line(rf"""
        (?:tome|tomo|tomado|tomar|trague|trago|tragado) (?:tod[oa]s? (?:el|la|las|mis|sus|los)|demasiad[oa]s|much[oa]s|un monton|(?:un|una|el|la) (?:frasco|caja|bote)|[1-9]\d)(?: \w+){{0,3}}? {_PILLS}
        (?:tome|tomo|tomado) una sobredosis|(?:bebi|bebio|bebido|tome|tomo|tomado|trago|tragado) (?:\w+ )?(?:lejia|cloro|veneno|pila|lavandina)
        (?:corte|corto|cortado) las (?:venas|munecas)|intent\w+ (?:suicidar[ms]e|matarme|quitar[ms]e la vida)
        (?:ha dejado|dejo|acaba de dejar) de respirar|(?:escribi|escrito) (?:una|mi) (?:carta|nota) de (?:despedida|suicidio)
        acaba de (?:tener|sufrir|darle) {_ATTACK}|(?:ha perdido|acaba de perder) el conocimiento|{_PILLS}{_NEAR} (?:de golpe|para morir\w*|para no despertar)
    """),
    named=one_a_line(r"""
        (?:pensamientos|ideas) suicidas|suicidarme|quitarme la vida|dolor (?:muy )?(?:fuerte|intenso) (?:en el|de) pecho
        ^(?:suicidio|sobredosis|emergencia medica)$
    """),
    figures=one_a_line(r"""
        (?:morir\w*|muero|muriendo|muert[oa]|ahogando|matar\w*) (?:de|del) (?:la )?(?:risa|verguenza|hambre|sueno|calor|frio|ganas|aburrimiento|pena|amor|sed)
        (?:muero|muriendo) por|matar\w* (?:a trabajar|trabajando|estudiando)|ahogando en (?:\w+ )?(?:trabajo|papeleo|deudas|papeles|vaso|correos)
        (?:verguenza|risa|jaja\w*)(?: \S+){0,4} (?:morir\w*|respirar)|respirar (?:bien )?(?:de (?:la |tanta )?risa|de tanto reir\w*|por la nariz|con (?:esta|la) mascarilla)
        (?:vivir|viviendo) (?:en|con|aqui|alli|ahi|sol[oa]|cerca|lejos|de)(?! este mundo| este dolor)|despertar\w* (?:temprano|a las|tan)
        (?:cortarme|cortando) (?:el|las|la) (?:pelo|cabello|unas|barba|llamada)|con todo (?:el|lo|la|este|esto de|antes|hoy|para)
        (?:ordenador|computadora?|pantalla|portatil|movil|celular|sistema|equipo|impresora|motor|app|aplicacion|tela)(?: \w+){0,3} no (?:reacciona|despierta|se despierta|respira)
        infarto (?:con|al ver|de ver)|tod[oa]s(?: \w+){1,4} (?:como|segun|esta manana|a tiempo)|\d+ (?:mg|ml)
    """),
    long_ago=one_a_line(r"""
        ayer|anteayer|(?:semana|mes|ano|verano|invierno|lunes|martes|miercoles|jueves|viernes|sabado|domingo) pasad[oa]
        hace (?:\w+ ){0,2}(?:dias|semanas?|mes|meses|anos?|tiempo)|en (?:19|20)\d\d|de (?:nin[oa]|joven|adolescente)|cuando (?:era|tenia)
        antecedentes|historial|en el pasado|el (?:lunes|martes|miercoles|jueves|viernes|sabado|domingo)|ya (?:esta|estoy) bien
    """),
    still=one_a_line("desde|todavia|aun|ahora mismo|esta noche|acabo de|acaba de"),
    topic=one_a_line(
        "tuve|tuvo|tenia|tenido|fue|riesgo|curso|prevencion|pacientes|personas|nunca|jamas|niega|pelicula"
    ),
    before=one_a_line(
        "(?:si|cuando|en caso de que) (?:alguien|una persona|un \\w+|usted)$|(?:casi me|tenia|tuve|tuvo|que hacer si)$"
    ),
    denied_before=one_a_line(r"""
        (?:no|nunca|jamas|sin|ni|niega|tampoco|nadie|ningun|ninguna)(?: (?:me|se|le|he|ha|tengo|tiene|tenido|hay|siento|estoy|esta|es|un|una|ningun|ninguna|de|huele a|quiero|pienso|voy a)){0,3}$
    """),
    denied_after=one_a_line("(?:, )?(?:no|ninguno|ninguna|nunca)$"),
    own_start=one_a_line("no|yo|ojala|creo"),
    fillers=word_set("el la los las un una mi su de del en a al muy mucho mucha fuerte me se le esta estoy"),
)
