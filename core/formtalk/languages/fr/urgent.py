"""Plain French words of self-harm and of a medical emergency. They are model-written."""

from formtalk.languages.patterns import word_set
from formtalk.languages.urgent_words import UrgentWords, one_a_line

_SO = r"(?:(?:juste|vraiment|souvent|beaucoup|serieusement|simplement|encore|tout le temps|sans cesse|parfois) ){0,2}"
_WANT = r"(?:j?veux|veut|voudrais|j?vais|va|envie de?|compte|prevu de?|decide de?|intention de?|aimerais|menace de?|plan pour)"
_THINK = rf"(?:pense|songe|penser|pensees?|idees?|envisage) {_SO}(?:a|de?)"
_HARM = (
    r"(?:[ms]e (?:tuer|suicider|pendre|faire du mal|foutre en l air|scarifier|mutiler|donner la mort)|d?en finir"
    r"|mettre fin a (?:mes|ses) jours|mettre fin a (?:ma|sa) vie|m (?:oter la vie|ouvrir les veines)"
    r"|(?:sauter|[ms]e jeter) (?:\w+ ){1,2}(?:pont|fenetre|train|balcon|toit|metro)|disparaitre pour (?:toujours|de bon))"
)
_PILLS = r"(?:cachets|comprimes|medicaments|medocs|pilules|somniferes|doliprane|paracetamol|anxiolytiques)"
_ATTACK = r"(?:une? )?(?:crise (?:cardiaque|d epilepsie|d asthme)|infarctus|avc|arret cardiaque|overdose|convulsions|choc anaphylactique|malaise cardiaque|oedeme de quincke|hemorragie|(?:grave|grosse) reaction allergique)"
_NEAR = r"(?: \S+){0,6}?"

WORDS = UrgentWords(
    happening=one_a_line(rf"""
        (?:j?veux|veut|voudrais|envie de|aimerais|prefere\w*|souhaite) {_SO}(?:mourr?ir|crever|etre morte?)
        (?:{_WANT}|{_THINK}) {_SO}{_HARM}|(?:pense|songe|penser) {_SO}(?:au suicide|a mourir)
        (?:veux|veut) plus (?:vivre|exister|etre la|etre en vie|me reveiller)|plus (?:envie|la force|le gout|de raisons?) (?:de vivre|d exister|de continuer a vivre)
        aucune raison de (?:vivre|continuer a vivre)|(?:marre|fatiguee?|assez) de vivre|a quoi bon vivre|vie (?:n a|a) (?:plus de|plus aucun|aucun) sens|vie ne vaut (?:plus|pas)
        mieux (?:sans moi|morte?|si j etais morte?|si je n etais plus la)|(?:dormir|endormir) et ne (?:plus|jamais|pas) (?:jamais )?me reveiller
        (?:j ?ai|il a|elle a) (?:\w+ ){{1,2}}(?:idees|pensees|envies) (?:suicidaires|de suicide|de mort)|(?:suis|sens|est) suicidaire|je me (?:scarifie|mutile|fais du mal)
        (?:arrive|peux|peut) (?:presque )?(?:plus|pas) (?:a )?respirer|respire (?:presque )?(?:plus|pas|a peine)|beaucoup de mal a respirer
        (?:j|il|elle|[ms]) etouffe|en train de (?:[ms] etouffer|mourir|convulser|se noyer)|gorge (?:qui )?(?:gonfle|se ferme|enfle)|(?:pas|plus) de pouls|devient (?:toute? )?bleue?
        est (?:inconsciente?|inanimee?|sans connaissance)|convulse|(?:reagit|se reveille) (?:plus|pas)
        (?:evanouie?|terre|sol|tombee?|effondree?) (?:, |et )(?:il |elle )?(?:ne )?repond (?:plus|pas)
        (?:je fais|(?<!\ba )(?<!ai )(?<!avait )(?<!deja )fait|en train de faire) {_ATTACK}
        (?:j ?ai|il a|elle a|ressens|\w+ a) (?:une |des )?(?:\w+ ){{0,2}}(?:douleurs?|mal|oppression) (?:\w+ ){{0,2}}(?:(?:a|dans) la poitrine|thoraciques?)
        saigne (?:beaucoup|enormement|abondamment)|(?:perds?|vomit|vomis|crache) (?:beaucoup de|enormement de) sang
        arrete (?:pas|plus) de saigner|(?:sang|saignement|hemorragie) (?:ne )?s arrete (?:pas|plus)|pas a arreter (?:le|l) (?:sang|saignement|hemorragie)
        (?:appelez|appelle|envoyez|besoin d|besoin du|faut|vite) (?:une |le |les )?(?:ambulance|samu|secours)|c ?est une urgence (?:medicale|vitale)
        crois que je (?:vais mourir|meurs)
        veux que (?:tout|ma vie) s arrete(?= ,|$)|(?:vais|peur de|envie de) passer a l acte|je me (?:tue|suicide) (?:ce soir|aujourd hui|demain)
        (?:cachets|medicaments|comprimes|corde|lame){_NEAR} (?:vais|veux) (?:tous les (?:prendre|avaler)|(?:tout|les) avaler|le faire)|(?:pont|toit|balcon){_NEAR} (?:vais|veux) sauter
        (?:visage|bouche){_NEAR} (?:paralysee?|affaissee?|deformee?|de travers|tombe|tordue?){_NEAR} (?:parle\w*|bras|cote)|(?:peux|peut) plus bouger (?:un|le) cote
        (?:evanouie?|effondree?|ecroulee?|par terre|malaise){_NEAR} (?:repond|bouge) (?:plus|pas)|levres (?:sont |deviennent )?(?:toutes )?bleues
        (?:saigne|sang){_NEAR} arrete (?:pas|plus)|(?:poitrine|thoracique){_NEAR} (?:bras gauche|machoire|irradie)|(?:serre|ecrase) (?:\w+ )?la poitrine
        gonfl\w+{_NEAR} (?:respirer|gorge)|(?:j ?ai|il a|elle a) (?:vraiment )?du mal a respirer
    """),
    done=one_a_line(rf"""
        (?:pris|avale|avaler|de prendre) (?:toute?s?|tous|trop|plein|beaucoup|(?:une|la) (?:boite|plaquette)|[1-9]\d)(?: \w+){{0,3}}? {_PILLS}
        (?:avale|pris) toute la (?:boite|plaquette)|(?:bu|avale) (?:\w+ ){{0,4}}(?:javel|poison|pile|deboucheur)
        (?:ouvert|coupe|taille|tranche)e? les (?:veines|poignets)|(?:tente|essaye) de [ms]e (?:suicider|tuer|pendre)
        (?:arrete|cesse) de respirer|ecrit (?:une|ma) lettre d adieu|vient de (?:perdre connaissance|faire {_ATTACK})
        {_PILLS}{_NEAR} (?:d un coup|pour mourir|pour en finir)|(?:ai|a) fait une overdose
    """),
    named=one_a_line(r"""
        (?:idees|pensees) suicidaires|me suicider|mettre fin a mes jours|(?:forte|violente) douleur (?:thoracique|(?:a|dans) la poitrine)
    """),
    figures=one_a_line(r"""
        (?:mourir|crever|meurs|morte?) (?:de|d) (?:rire|honte|faim|soif|froid|chaud|ennui|envie|fatigue|impatience)
        tuer (?:a la tache|au travail|au boulot|a)|en finir (?:avec (?!la vie|ma vie|tout|cette vie)\w+|au plus vite|vite|rapidement)
        (?:honte|rire|mdr|ptdr)(?: \S+){0,4} (?:mourir|respirer)|(?:respirer|respire (?:plus|pas)) (?:bien )?(?:par le nez|avec ce masque|tellement je ris|de rire|la joie)
        vivre (?:a|en|dans|avec|ici|la|chez|seule?|pres|loin)(?! ce monde| cette douleur)|reveiller (?:tot|a|si|aussi)|etouffe (?:sous|de chaleur|dans ce|ici)
        (?:ordinateur|ordi|pc|ecran|portable|telephone|systeme|imprimante|moteur|appli\w*|souris|clavier|tissu|bouton|proprietaire)(?: \w+){0,3} (?:reagit|reveille|respire|etouffe)
        inconsciente? (?:de|du|des)|cardiaque en voyant|(?:tous|toutes)(?: \w+){1,4} (?:comme|ce matin|a l heure)|\d+ (?:mg|ml)|respire plus (?:facilement|librement|vite)
    """),
    long_ago=one_a_line(r"""
        hier|(?:semaine|mois|annee|an|ete|hiver|lundi|mardi|mercredi|jeudi|vendredi|samedi|dimanche) (?:dernier|derniere|passee?)
        il y a (?:\w+ ){0,2}(?:jours|semaines?|mois|ans?|annees|longtemps)|en (?:19|20)\d\d|quand j etais|a l adolescence
        antecedents?|dans le passe|par le passe|a l epoque|(?:va|vais) (?:bien|mieux)
    """),
    still=one_a_line("depuis|toujours|maintenant|ce soir|viens de|vient de"),
    topic=one_a_line("avais|avait|eu|etait|risque|formation|prevention|personnes|jamais|pas|aucune|nie"),
    before=one_a_line(
        "(?:si|quand|lorsque|au cas ou) (?:quelqu un|une personne|un \\w+|vous|la victime)(?: ne| n)?$|(?:failli|avais|avait)$"
    ),
    denied_before=one_a_line(r"""
        (?:pas|jamais|sans|ni|aucun|aucune|nie|plus de|plus d|ai plus|personne n)(?: (?:de|d|du tout|eu|un|une|l|vraiment|envie de|question de)){0,3}$
    """),
    denied_after=one_a_line("(?:, )?(?:non|aucune?|jamais)$|pas(?! de| d| mal| bien)|plus$"),
    own_start=one_a_line("je|j|jai|il|elle|pas|plus"),
    fillers=word_set("le la les l un une des du de d mon ma mes son sa ses a au dans tres beaucoup me se m s est"),
)
