### The rules in words. A card is never the subject ("चौके से 4 जुड़ते हैं"), so that one wording
### serves every gender and any number of cards.

rules-name =
    { $name ->
        [baazi] बाज़ी
        [playroom] प्लेरूम
        [classic] क्लासिक
        [five-card] पाँच पत्ती
        [family] परिवार के
       *[other] { $name }
    }
rules-name-numbered = { $name } नंबर { $number } वाले
rules-named = { $name } नियम।
rules-turn = अपनी बारी पर { rules-hand-size } में से एक पत्ता चलिए। उससे टोटल बदलता है, और आपको नया पत्ता मिलता है।
rules-winner = जिसके टोकन आख़िर तक बचें, जीत उसकी।

## Milestones.

rules-landing =
    टोटल ठीक पड़ाव पर, यानी { OR($totals) } पर लाइए, तो बाकी सब{ FORM($cost, "will-each") }।
    { $passing ->
        [0] पार करने पर कुछ नहीं कटता।
        [1] पार किया, तो एक आपका कटेगा।
       *[other] पार किया, तो आपके { $passing } कटेंगे।
    }
rules-passing = { OR($totals) } पार किया, तो आप{ FORM($cost, "will") }।
rules-no-milestone = { OR($totals) } पर कुछ नहीं होता।
rules-limit =
    { $kind ->
        [even] 99 पर दाँव { $passing } का है, और राउंड वहीं ख़त्म।
        [uneven] पूरे 99 बनाए, तो बाकी सब{ FORM($landing, "will-each") }। पार किया, तो आप{ FORM($passing, "will") }। दोनों सूरतों में राउंड ख़त्म।
       *[open] ठीक 99 सेफ़ है। उसे पार किया, तो आप{ FORM($passing, "will") }, और राउंड ख़त्म।
    }
rules-rising-only =
    { $count ->
        [one] { AND($totals) } तभी गिना जाता है जब टोटल चढ़कर वहाँ पहुँचे।
       *[other] { AND($totals) } तभी गिने जाते हैं जब टोटल चढ़कर वहाँ पहुँचे।
    }
rules-house-rule = ख़ास नियम: { $rule }
rules-falling-too = टोटल घटाकर { OR($totals) } बनाना भी गिना जाता है।

## One card, in full: "चौके से 4 जुड़ते हैं, और खेल की दिशा पलटती है।"

rules-card = { FORM($name, "oblique") } से { $does }।
rules-does =
    { $kind ->
        [plus]
            { $amount ->
                [1] 1 जुड़ता है
               *[other] { $amount } जुड़ते हैं
            }
        [minus]
            { $amount ->
                [1] 1 घटता है
               *[other] { $amount } घटते हैं
            }
        [set] टोटल सीधे { $amount } हो जाता है
        [double] टोटल डबल होता है
        [halve] टोटल आधा होता है
       *[none] टोटल नहीं बदलता
    }
rules-as-you-choose = { $either }, जैसा आप चाहें
rules-with-turn =
    { $turn ->
        [skip] { $does }, और अगले खिलाड़ी की बारी कटती है
        [reverse] { $does }, और खेल की दिशा पलटती है
        [both] { $does }, खेल की दिशा पलटती है, और अगले खिलाड़ी की बारी कटती है
       *[none] { $does }
    }
rules-no-choice = टोटल { $total } पर { FORM($rank, "oblique") } से एक ही काम होता है: { $effect }।
rules-rounds-down = टोटल बराबर न बँटे, तो छोटा हिस्सा गिना जाता है।
rules-always-safe = यह पत्ता हमेशा सेफ़ है।
rules-play-again = सामने एक ही खिलाड़ी हो, तो बारी फिर आपकी।

## Cards in brief: "बेगम और बादशाह से 10 जुड़ते हैं।"

rules-cards = { AND(FORM($names, "oblique")) } से { $does }।
rules-does-brief = { rules-does }
rules-turn-brief =
    { $turn ->
        [skip] अगले की बारी कटती है
        [reverse] दिशा पलटती है
       *[both] दिशा पलटती है और अगले की बारी कटती है
    }
rules-does-both = { $does } और { $turn }
rules-two-adders = { FORM($first, "oblique") } से { $first_amount } जुड़ते हैं, और { FORM($second, "oblique") } से { $second_amount }।
rules-the-rest = बाकी पत्तों से उनका नंबर जुड़ता है।

## Choices, and exceptions, in full and in brief.

rules-either = { OR($ways) }
rules-adds-either = { $first } या { $second } जुड़ते हैं
rules-adds-or-takes = { $amount } जुड़ते या घटते हैं
rules-scales =
    { $brief ->
        [no] टोटल डबल या आधा होता है
       *[yes] टोटल डबल या आधा होता है
    }
rules-unasked =
    { $even ->
        [yes] पर टोटल { $total } या उससे ऊपर हो और दो से पूरा बँटे, तो
       *[no] पर टोटल { $total } या उससे ऊपर हो, तो
    } { $does }।

## Tips.

rules-tip =
    { $number ->
        [1] एक { $card } बचाकर रखिए, ताकि पड़ाव के पास फँसें नहीं।
        [2] इक्के और दहले ठीक पड़ाव पर पहुँचने के लिए रखिए।
        [3] हिसाब लगाइए: 28 पर पंजा चलें, तो पूरे 33।
        [4] पड़ाव पार होने का डर हो, तो { FORM($card, "oblique") } से मोहलत मिलती है।
        [5] { FORM($card, "oblique") } से मुसीबत उसी को लौटा दीजिए जिसने भेजी थी।
       *[6] टोटल बहुत बढ़ जाए तो आधा कर दीजिए, बस नया टोटल सेफ़ हो।
    }
rules-tip-hint = अपनी बारी पर "हिंट" माँगिए, फिर पूछिए "क्यों"।

rules-term =
    { $term ->
        [token] टोकन आपकी लाइफ़ हैं। सारे कट गए, तो आप आउट। जिसके टोकन आख़िर तक बचें, जीत उसकी।
        [milestone] पड़ाव वह टोटल है जिस पर टोकन दाँव पर होते हैं। इस गेम में: { AND($milestones) }।
        [bust] पार होने का मतलब है टोटल को पड़ाव से आगे ले जाना। इससे आपके टोकन कटते हैं।
        [round]
            { $rests ->
                [yes] राउंड टोटल 0 से शुरू होता है, और 99 पार होने पर ख़त्म।
               *[no] राउंड टोटल 0 से शुरू होता है, और 99 पर पहुँचने या उसे पार करने पर ख़त्म।
            } फिर पत्ते दोबारा बँटते हैं।
        [bot] बॉट वह खिलाड़ी है जिसकी चालें कंप्यूटर चलता है।
       *[total] टोटल अब तक का जोड़ है। हर चला हुआ पत्ता उसमें गिना जाता है।
    }
rules-hand-size =
    { $cards ->
        [3] तीन
        [4] चार
       *[5] पाँच
    }
rules-hand = हर खिलाड़ी के पास { rules-hand-size } पत्ते रहते हैं।
rules-chooses = आपको अगला खिलाड़ी चुनने का मौका मिलता है
