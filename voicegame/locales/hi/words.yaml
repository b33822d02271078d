# The words of Hindi. The English file explains each part.
#
# Templates are in Devanagari, with the plain imperative (चलो). `variants` brings Latin letters,
# English words, polite forms and inflections to those words, and `synonyms` joins the phrases.

numbers: hi, en
confirm_moves: true
wake_words: सुनो डीलर, कंप्यूटर, ताश वाले, सुनो उस्ताद
prompt: बादशाह खेलो चार बेगम आठ इक्का छह तीन दस पाँच गुलाम दो नौ सात चलो
spellings:
  इक्का: ikka, इका
  दुक्की: dukki, दुकी
  तिक्की: tikki, टिक्की
  चौका: chauka, chowka
  पंजा: panja, पन्जा
  छक्का: chakka, chhakka
  सत्ता: satta
  अट्ठा: attha, अठ्ठा
  नहला: nehla, nahla, नेहला
  दहला: dehla, dahla, देहला
  ग़ुलाम: गुलाम, gulam, ghulam
  बेगम: begum, begam
  रानी: rani
  बादशाह: badshah, बादशा
  राजा: raja
  जैक: jack
  क्वीन: queen
  किंग: king
  एक: ek
  दो: do
  तीन: teen
  चार: char, chaar
  पाँच: पांच, paanch, panch
  छह: छः, छे, chhe
  सात: saat
  आठ: aath
  नौ: nau
  दस: das
  ग्यारह: ग्यारा, gyarah
  हुकुम: हुकम, hukum
  पान: paan, pan
  ईंट: ईट, eent
  चिड़ी: चिडी, chidi
  का: ka
  की: ki
  प्लस: plus
  माइनस: minus
  डबल: double
  दुगना: दुगुना, dugna
  आधा: aadha, adha
  चलो: chalo
  खेलो: khelo
  करो: karo
  हाँ: हां, हा, haan, han
  नहीं: नही, nahi, nahin
  बस: bas
  रुको: ruko, रूको
  टोटल: total
  टोकन: token
  हिंट: hint, हिन्ट
  आवाज़: आवाज
  तेज़: तेज
  ज़ोर: जोर
  प्लीज़: प्लीज, please
decoys: और, लेकिन, वह, हम, तुम, यह, था, थी, है, में, से, को, पर, भी, तो, अभी, आज, कल, यहाँ, वहाँ, घर, लोग,
  बात, काम, खाना, चाय, पक्का, धक्का, सिक्का, मौका, धोखा, गंजा, पंखा, सस्ता, छत्ता, खट्टा, महिला, दिल्ली,
  सलाम, गुलाब, बैंगन, बादाम, पानी, नानी, आजा, बाजा, साथ, रात, आज़ाद, दिन, प्यार, सौ, जो
# Whisper confuses the voiced, the unvoiced and the aspirated, and often writes in Latin letters.
sounds: {
  "[कखगघ]|[kgq]h?|c(?!h)": K, "[चछजझ]|chh?|jh?|z": C, "[टठडढतथदध]|[td]h?": T, "[पफबभ]|[pb]h?|f": P,
  "[शषस]|sh?": S, "[नणंँ]|n": "N", "म|m": M, "र|r": R, "ल|l": L, "व|[vw]": V, "य|y": "Y",
  "[इईिीएऐेै]|[ei]+": I, "[उऊुूओऔोौ]|a?[ou]+": U, "[आा]|aa": A, "[^A-Z]": ""}

# Names and addresses are spelled in Latin letters, so that friends in any language can read them.
alphabet: {
  आगरा: a, बॉम्बे: b, चेन्नई: c, दिल्ली: d, इंग्लैंड: e, फ़्रांस: f, गोवा: g, होटल: h, इंडिया: i,
  जयपुर: j, कश्मीर: k, लंदन: l, मद्रास: m, नागपुर: n, ऑरेंज: o, पटना: p, क्वीन: q, रूस: r,
  शिमला: s, टाइगर: t, उदयपुर: u, विक्टर: v, वॉटर: w, एक्स रे: x, यमुना: y, ज़ेबरा: z}
letter_names: {
  ए: a, बी: b, सी: c, डी: d, ई: e, एफ़: f, जी: g, एच: h, आई: i, जे: j, के: k, एल: l, एम: m, एन: n,
  ओ: o, पी: p, क्यू: q, आर: r, एस: s, टी: t, यू: u, वी: v, डब्ल्यू: w, एक्स: x, वाई: y, ज़ेड: z}
digits: शून्य, एक, दो, तीन, चार, पाँच, छह, सात, आठ, नौ
marks: {डॉट: ".", डैश: "-", कोलन: ":", स्लैश: "/", स्पेस: " "}
done: हो गया
delete: मिटाओ
list_alphabet: अक्षर

patterns:
  # After a request, ना only coaxes: "बादशाह चलो ना". Before the verb it forbids.
  '(?<=[ोएेoe])(?<!^दो)(?<!^do) (ना|न|naa?)(?=( (यार|भाई|yaar|bhai|please|प्लीज))?[\s.!।]*$)': ''
  # Before a whole sentence, चलो is "come on".
  '^\s*(चलो|चलिए|chalo|chaliye)[ ,]+(?=\S+ \S)(?!(मत|नहीं|mat|nahi))': ''
  # At the end, मान लो counts an ace. Anywhere else it is "suppose".
  '(?<!\S)(मान|maa?n) (लो|लीजिए|lo|lijiye)(?=,? +\S)': अगर
  # "राजा डालूँगा तो" leaves its question unsaid.
  '(ूंगा|ूंगी|लें|हूं|unga|ungi) (तो|toh?)[\s.।]*$': '\1 तो क्या होगा'
  # With no card, "अब चलता हूँ" takes leave.
  '^\s*((अच्छा|अब|मैं|तो|ac+h+a|ab|main),? +)+(चलत[ाी] हूं|chalt[ai] h(u|oo)n?)(?=\s*([,.!।]|$))': अलविदा
  # Before a sentence, "क्या करें" is a shrug.
  '(क्या (करें|कर सकते हैं|किया जाए)|kya (karein|karen|kar sakte hain))(?=,? +\S+ \S)': मजबूरी है
  # "Chalu" is both चलूँ and चालू.
  '\bchalu(?= (kar|kr|kij|rakh|ho|hai))': chaalu
  '^\s*(play )?a([cdhs])\b(?=\W*$| +(11?|chalo|khelo)\b)': '\1ace \2'
  '^\s*a(?=[.!]?\s*$| +(11?|chalo|khelo)\b)': ace
  '(?<=\bace )c\b': clubs
  '(?<=\bace )d\b': diamonds
  '(?<=\bace )h\b': hearts
  '(?<=\bace )s\b': spades
  '^\s*j\b': jack
  '^\s*q\b': queen
  '^\s*k\b': king

# Hindi has no fixed spelling in Latin letters, and long vowels and nasal marks come and go.
variant_patterns:
  chh: ch
  ph: f
  ee: i
  oo: u
  w: v
  z: j
  q: k
  '([a-z])\1': '\1'
  'iye$': ie
  '(?<=[a-z]{3}[eiou])n$': ''
  '[नमण]्(?=[क-भ])|ं': ''
  ी: ि
  ू: ु
  ॉ: ा
  ये: ए
  यी: ई

variants:
  # Numbers.
  शून्य: shunya, ज़ीरो, सिफ़र, ziro, shuny, sifar
  एक: ek, इक, ik
  दो: do
  तीन: teen
  चार: chaar
  पाँच: paanch, paach, पाच
  छह: छः, छ, छे, छै, छ्ह, chhe, chhah, cheh
  सात: saat
  आठ: aath
  नौ: nau, nao
  दस: das, dus
  ग्यारह: ग्यारा, gyarah, gyara, giyarah, igyarah, gyareh
  बारह: बारा, barah, bareh
  तेरह: terah, tereh
  चौदह: chaudah, chaudeh
  पन्द्रह: पंद्रह, pandrah, pandreh
  सोलह: solah, soleh
  सत्रह: satrah, satreh
  अठारह: atharah, athareh
  उन्नीस: unnees
  बीस: bees
  बाईस: बाइस, baees, bayis
  पच्चीस: pachchees, pachees
  तीस: tees
  तैंतीस: तेंतीस, तेतीस, taintees, tentees, tetees, taitees, tainthees
  चालीस: chaalees
  पचास: pachaas
  छियासठ: छासठ, छयासठ, छियासट, chhiyasath, chhiyasat, chhiasath, chhasath, chhyasath, chhayasath
  सत्तर: sattar
  अस्सी: assi
  नब्बे: nabbe
  निन्यानबे: निन्यानवे, निन्नानवे, निनानवे, निन्नानबे, ninyanve, ninyanbe, ninnanve, ninyanave, ninnanbe, ninyambe, ninnambe
  सौ: sau
  डेढ़: dedh, derh
  ढाई: dhai, dhayi
  one: वन, van
  two: टू
  three: थ्री
  four: फ़ोर
  five: फ़ाइव, fayiv, faaiv
  six: सिक्स
  seven: सेवन, सेवेन, sevan, sevein
  eight: एट
  nine: नाइन, naain
  ten: टेन, tein
  eleven: इलेवन, इलेवेन, ilevan, ileven, ilevein
  twelve: ट्वेल्व
  thirty: थर्टी, tharti
  sixty: सिक्सटी, siksati
  ninety: नाइंटी, नाइनटी, nayinti, nainti
  # Cards.
  इक्का: इक्के, इक्कों, एक्का, यक्का, ikka, ikke, ekka, ekke, ace, aces, ऐस, एस, इक्की, ikkon, yakka, ais, ikki
  दुक्की: दुक्कियाँ, दुग्गी, दुक्का, दुक्के, दुड़ी, dukki, duggi, dukka, dukkiyan, दुक्कियों, दुग्गियाँ, दुर्री, दुरी, duri,
    dukkiya, dukke, dudi, dukkiyon, duggiyan, duggiya
  तिक्की: तिक्कियाँ, तिग्गी, टिक्की, तिक्का, तिड़ी, tikki, tiggi, tikkiyan, तिक्कियों, तिर्री, तिग्गा, tikkiya, tidi, tiri,
    tikkiyon, tigga
  चौका: चौके, चौकी, चौक्का, चौग्गा, chauka, chauke, chauki, chowka, choka, chouka, चौकों, चौग्गी, चव्वा, chaugga, chaukon,
    chauggi, chavva
  पंजा: पंजे, पंजी, panja, panje, panji, punja, पंजों, पंज्जी, panjon
  छक्का: छक्के, छक्की, छग्गी, chhakka, chhakke, chhakki, छक्कों, छिक्की, छग्गा, chhaggi, chhakkon, chhikki, chhagga
  सत्ता: सत्ते, सत्ती, satta, satte, satti, सत्तों, satton
  अट्ठा: अट्ठे, अट्ठी, अठ्ठा, अठ्ठे, अठ्ठी, अट्टा, attha, atthe, atthi, अट्ठों, अट्टी, अठ्ठों, aththa, aththe, aththi,
    atthon, aththon
  नहला: नहले, नहली, नेहला, nehla, nahla, nehle, nahle, nahala, nehlaa, नहलों, नैला, नहल्ला, nahli, nehli, nahlon, nehlon,
    naila
  दहला: दहले, दहली, देहला, दस्सा, दस्सी, dehla, dahla, dehle, dahle, dahala, dassi, dassa, दहलों, दैला, दस्से, dahli, dehli,
    dahlon, dehlon, daila, dasse
  ग़ुलाम: ग़ुलामों, गुल्ला, gulaam, ghulaam, gulla, jack, jacks, जैक, जेक, jaik, gulamon, jek
  बेगम: बेगमें, begum, begam, रानी, रानियाँ, rani, queen, queens, क्वीन, बीबी, मेम, बेगमों, रानियों, kvin, begmen, begmein,
    raniyan, raniya, bibi, mem, begmon, raniyon
  बादशाह: बादशाहों, बादशा, badshah, badsha, baadshaah, राजा, राजे, raja, king, kings, किंग, बादशाहा, बाश्शा, badshahon,
    raaje, badshaha, bashsha
  हुकुम: हुकम, हुक्म, hukum, hukam, hukm, spades, spade, स्पेड, स्पेड्स
  पान: paan, दिल, dil, hearts, heart, हार्ट, हार्ट्स, haart
  ईंट: ईट, इंट, eent, eet, int, diamonds, diamond, डायमंड, डायमंड्स, daymand
  चिड़ी: चिड़िया, चिरी, chidi, chiri, chidiya, clubs, club, क्लब, क्लब्स, chiriya, klab
  पत्ता: पत्ते, पत्तों, पत्ती, पत्तियाँ, patta, patte, patton, patti, card, cards, कार्ड, कार्ड्स, कार्डों, kaard, pattiyan,
    pattiya
  ताश: taash
  हाथ: haath, hand, हैंड, haind
  गड्डी: gaddi, deck, डेक, dek
  ढेर: ढेरी, dher, pile, dheri
  रंग: rang, suit, suits, सूट, sut
  # Playing a card.
  चलो: चलिए, चलें, चलाओ, चलाइए, चलाएँ, चलना, चलाना, चलूँगा, चलूँगी, चलेंगे, chalo, chlo, chaliye, chalein, chalen, chalao,
    chalaiye, chalna, chalunga, chalungi, chalenge, खेलो, खेलिए, खेलें, खेलना, खेलनी, चलनी, खेलूँगा, खेलूँगी, खेलेंगे, khelo,
    kheliye, khelein, khelen, khelna, khelni, chalni, khelunga, khelungi, khelenge, play, प्ले, चलकर, खेलकर, डालकर, फेंककर,
    chalkar, chalke, khelkar, khelke, daalkar, daalke, चलिएगा, खेलिएगा, chaldo, kheldo, चलदो, chaluga, kheluga, chalugi,
    khelugi, chalayiye, chalayen, chalaen, chalayein, chalana, phenkkar, chaliyega, chaliega, kheliyega, kheliega
  चल: chal, chl
  खेल: khel
  डालो: डाल, डालिए, डालें, डालना, डालूँगा, डालूँगी, daalo, daal, daaliye, daalna, daalunga, daalungi, फेंको, फेंक, फेंकिए,
    फेंकना, phenko, phenk, feko, fek, phenkiye, पटको, पटक, patak, गिराओ, गिरा, gira, girao, उतारो, उतार, utaar, डालनी,
    डालेंगे, फेंकेंगे, फेंकूँगा, फेंकूँगी, फेंकनी, फैंको, फैंक, डालिएगा, daaldo, डालदो, daalni, phenkna, fenk, fenko, dalugi,
    phenkenge, daluga, utaro, dalenge, dalein, patko, phenkunga, phekuga, phenkungi, phekugi, phenkni, phainko, phaink,
    daliyega, daliega
  लगाओ: लगा, लगाइए, लगाना, lagao, laga, lagaiye, lagana, lagayiye
  चलूँ: खेलूँ, डालूँ, फेंकूँ, चलाऊँ, लगाऊँ, chalu, chalun, chaloon, khelu, khelun, daalu, daalun, phenku, feku, chalau,
    उतारूँ, ठोकूँ, मारूँ, निकालूँ, nikalun, marun, thokun, utarun, lagaun
  चला: चली, चले, खेला, खेली, खेले, डाला, डाली, डाले, फेंका, फेंकी, फेंके, चलाया, chala, chali, chale, khela, kheli, khele,
    daala, daali, daale, phenka, feka, chalaya, played, फेका, pheka, pheki, phenke, phenkein, phenki
  चलता: चलती, चलते, खेलता, खेलती, खेलते, डालता, डालती, डालते, chalta, chalti, chalte, khelta, khelti, khelte, daalta, daalti,
    फेंकता, फेंकती, फेंकते, उतारता, उतारती, उतारते, dalte, utarta, phenkta, phenkti, phenkte, utarti
  चलने: खेलने, डालने, फेंकने, चलाने, chalne, khelne, daalne, phenkne, chalane
  चलेगा: चलेगी, खेलेगा, खेलेगी, chalega, chalegi, khelega, khelegi
  चाल: चालें, चालों, chaal, chaalein, move, moves, मूव, muv
  बारी: baari, turn, टर्न, chance, चांस, tarn, chans
  प्लस: plus
  माइनस: minus, subtract, mayinas, mainas
  जोड़ो: जोड़, जोड़िए, जोड़ें, जोड़ना, जोड़कर, jodo, jod, jodiye, jodna, jodkar, jodke, add, ऐड, एड, joro, jorna, jorkar,
    joriye, joren, jodein, aid
  घटाओ: घटा, घटाइए, घटाएँ, घटाना, घटाकर, ghatao, ghata, ghataiye, ghatana, ghatakar, decrease, ghataen, ghatayein, ghatayiye
  बढ़ाओ: बढ़ा, बढ़ाइए, बढ़ाएँ, बढ़ाना, badhao, badha, badhaiye, badao, barhao, badhana, increase, barha, barhana, badhayiye,
    barhayiye, badhayen, badhaen, barhayen, badhayein
  घटाऊँ: ghatau, ghataun
  जोड़ूँ: jodu, jodun, jorun
  डबल: दुगना, दुगुना, दोगुना, दूना, दुगनी, दुगने, double, dabal, dugna, duguna, doguna, dugana, duna, dugni, dugne
  आधा: आधी, आधे, हाफ़, aadha, aadhi, aadhe, half, halve, haaf
  गुना: गुणा, guna
  भाग: bhaag, divide
  बनाओ: बना, बनाइए, बनाएँ, बनाना, banao, bana, banaiye, banana, make, create, banaen, banayein, banayiye
  बनेगा: बनेंगे, बनेगी, बनता, बनते, banega, banenge, banta, banegi
  पहुँचाओ: पहुँचा, pahunchao, pahuncha, pahucha, pahuchao
  पहुँचे: पहुँची, पहुँच, पहुँचेगा, pahunche, pahuche, pahunch, pahunchega, पहुँचते, पहुँचूँ, पहुँचूँगा, पहुँचूँगी, पहुँचेंगे,
    पहुँचेगी, पहुँचता, pahuch, pahunchenge, pahuchege, pahuchega, pahunchte, pahuchte, pahunchunga, pahuchuga, pahunchun,
    pahuchu, pahunchi, pahuchi, pahunchungi, pahuchugi, pahunchegi, pahuchegi, pahunchta, pahuchta
  पहुँचने: पहुँचना, pahunchne, pahuchne, pahunchna, pahuchna
  पहला: पहली, pehla, pahla, pehli, pahli, first, फ़र्स्ट, 1st, farst
  दूसरा: दूसरी, दूसरे, दूसरों, doosra, doosri, doosre, 2nd, dusron
  तीसरा: तीसरी, तीसरे, teesra, teesri, teesre, third, थर्ड, 3rd, thard
  आख़िरी: आख़री, आख़िर, अंतिम, aakhiri, aakhri, last, लास्ट, akhir, antim
  बीच: beech, bich, middle, मिडिल, midil
  बायाँ: बाएँ, बाईं, baayan, baayen, baaye, left, लेफ़्ट, baaen, bayein, baya, bayin, baain
  दायाँ: दाएँ, दाईं, दाहिना, दाहिने, daayan, daayen, daaye, right, राइट, daaen, dayein, daya, dayin, daain, dahina, dahine,
    rayit, raait
  बड़ा: बड़ी, बड़े, bada, badi, bade, high, हाई, bara, haayi
  छोटा: छोटी, छोटे, chhota, chhoti, chhote, low, short, शॉर्ट
  ऊपर: oopar, up
  नीचे: neeche, down
  वाला: वाली, वाले, waala, waali, waale
  मानो: मान, मानें, मानी, मानता, मानती, माननी, maani, maanta, maanti, मानकर, मानिए, गिनो, गिन, maano, maan, maankar, gino,
    गिनना, गिनिए, गिनें, मानना, ginna, ginana, manna, gin, giniye, manen, manein, maniye, ginein
  तरह: तौर, रूप, tarah, taur, roop, tareh
  जगह: बजाय, बजाए, बदले, jagah, bajaay, bajaye, badle, jageh, bajae
  # Small words.
  का: की, के, कि, ka, ki, ke, of, ऑफ
  को: ko
  से: se, with
  में: mein, me, men, in
  पर: पे, par, pe
  ने: ne
  तक: tak
  लिए: liye, for
  और: aur, or, and, more
  या: ya
  तो: to, toh
  भी: bhi
  ही: hi
  है: हैं, हूँ, हो, hai, hain, h, he, hoon, hu, hun, ho, is, are
  था: थी, थे, tha, thi, thin
  रहा: रही, रहे, raha, rahi, rahe, rha, rhi, rhe
  गया: गई, गए, गयी, gaya, gayi, gaye, gai, gya, gyi, gye, gae
  चुका: चुकी, चुके, chuka, chuki, chuke
  हुआ: हुई, हुए, hua, hui, hue, huwa, huye, huyi, huin
  होगा: होगी, होंगे, hoga, hogi, honge
  होता: होती, होते, hota, hoti, hote
  होने: होना, hone, hona
  जाएगा: जाएगी, जाएँगे, जाऊँगा, जाऊँगी, jayega, jaega, jayegi, jayenge, jaunga, jaungi, jaenge, jayege, jauga, jaegi, jaugi
  जाओ: जा, जाइए, जाएँ, जाए, जाना, जाने, jao, ja, jaiye, jaye, jaana, jaane, go, jaae, jaaen, jayein, jayiye
  जाता: जाती, जाते, jaata, jaati, jaate
  आया: आई, आए, आयी, आ, आता, आती, आते, aaya, aayi, aaye, aa, aata, aati, aate, aai, aayen, aaen, ayein
  आओ: आइए, आना, aao, aaiye, aana, ayiye
  आएगा: आएगी, aayega, aayegi, आएँगे, aega, aaegi, ayenge, aenge, ayege, ayengi, aengi
  सकता: सकती, सकते, सकूँ, sakta, sakti, sakte, skta, sakun
  चाहिए: chahiye, chaiye, chahie
  चाहता: चाहती, चाहते, चाहूँगा, चाहूँगी, chahta, chahti, chahte, chahunga, chahungi, chahugi, chahuga
  करो: कर, करें, करिए, कीजिए, करना, करनी, करने, करके, करोगे, करेंगे, karo, kar, kr, kro, karein, karen, kare, kariye, kijiye,
    karna, karni, karne, karke, karoge, kardo, करदो, कीजिएगा, करियो, kijiyega, kariyo, krdo, karenge, kijiega
  करूँगा: करूँगी, karunga, karungi, karuga, karugi
  करूँ: karu, karun, kru
  करता: करती, करते, करेगा, करेगी, karta, karti, karte, krta, karega, karegi
  किया: किए, kiya, kiye
  दे: दीजिए, दें, देना, देता, देती, देते, दोगे, देंगे, दियो, देदो, de, dijiye, dein, dena, deta, deti, dete, doge, dedo,
    दीजिएगा, दीजो, दीजिये, dijiyega, diyo, dijie, dijiega, den, denge, dijo
  दूँ: लूँ, du, doon, dun, lu, loon
  दिया: दी, दिए, लिया, ली, diya, di, diye, liya, li
  लो: ले, लीजिए, लें, लेना, लेनी, लेता, लेती, लेते, lo, le, lijiye, lena, leni, leta, leti, lete, len, lein
  मैं: main, mai, i
  मैंने: maine, mene, meine
  मुझे: मुझको, हमें, हमको, mujhe, mujhko, muje, hamein, hume, humein, मेरेको, mereko, मुझ, mujh, hamen, hamko
  मेरा: मेरी, मेरे, अपना, अपनी, अपने, हमारा, हमारी, हमारे, mera, meri, mere, apna, apni, apne, hamara, hamari, hamare, my
  हम: हमने, hum, ham, humne, hamne
  आप: तुम, तू, आपने, तुमने, तूने, आपको, तुम्हें, तुमसे, आपसे, aap, tum, tu, aapne, tumne, tune, aapko, tumhe, tumse, aapse,
    तुझे, तुम्हे, tujhe, tumhein, tumko, तुमको
  आपका: आपकी, आपके, तुम्हारा, तुम्हारी, तुम्हारे, तेरा, तेरी, aapka, aapki, aapke, tumhara, tumhari, tumhare, तेरे, tere,
    teri, tera
  यह: ये, इस, इसे, इसको, इसका, इसकी, इसके, इसमें, इससे, इन, yeh, ye, iss, ise, isko, iska, iski, iske, isme, ismein, isse,
    this, it, इनका, इनकी, इनके, इनको, इनमें, इनसे, इन्हें, inka, inki, inke, inko, inme, inmein, inse, inhe, yah, inhein
  वह: वो, उस, उसे, उसको, उसका, उसकी, उसके, उससे, उन, उनके, woh, wo, us, use, usko, uska, uski, uske, usse, unke, उसमें,
    उनमें, उनका, उनकी, उनको, उनसे, उन्हें, usme, usmein, unme, unmein, unka, unki, unko, unse, unhe, veh, unhein
  यही: yahi
  वही: wahi
  उसने: उन्होंने, इसने, usne, unhone, isne
  यहाँ: इधर, yahan, yaha, idhar
  सब: सभी, सारे, सारा, सारी, सबका, सबके, सबकी, sab, sabhi, saare, saara, saari, sabka, sabke, sabki, all
  सबको: sabko
  सबसे: sabse
  कोई: किसी, कुछ, koi, kisi, kuch, koyi
  हर: har
  क्या: kya, kia, what, whats
  कौन: kaun, kon, koun, who, whos
  कौनसा: कौनसी, कौनसे, किस, kaunsa, kaunsi, kaunse, konsa, konsi, konse, kis, which, किन, kin
  सा: सी, sa, si
  किसका: किसकी, किसके, किसको, किसे, kiska, kiski, kiske, kisko, kise, whose
  किसने: kisne
  कितना: कितने, कितनी, kitna, kitne, kitni, कित्ता, कित्ते, kitta, kitte, ktna
  कैसे: kaise, kese, how
  कैसा: कैसी, kaisa, kaisi, kesa
  क्यों: क्यूँ, kyon, kyun, kyu, kyo, why, काहे, kaahe, kyoon
  कहाँ: किधर, kahan, kidhar, where
  कब: kab
  अगर: यदि, agar, if, yadi
  ऐसा: ऐसे, ऐसी, aisa, aise, aisi
  इतना: इतनी, इतने, itna, itni, itne
  हाँ: हा, हाँजी, haan, ha, han, haa, hanji, haanji, yes, yeah, yep, यस, haaji, yas
  नहीं: नही, nahi, nahin, nhi, nahee, no, nope, not, नो, नईं, नहि, nahii, nhin
  मत: mat, dont
  ना: न, na
  बिना: बगैर, bina, bagair
  जी: ji
  ठीक: theek, thik, tik
  ओके: ok, okay, okk, oke
  अच्छा: achha, accha, acchha, achcha
  बढ़िया: अच्छी, अच्छे, बेहतर, badhiya, badiya, achhi, acchi, achhe, behtar, good, गुड, better, बेटर, barhiya, achchhi,
    achchhe, betar
  बेस्ट: best
  सही: sahi, correct
  ग़लत: galat, wrong, रॉन्ग
  ग़लती: ग़लतियाँ, galti, galtiyan, mistake, mistakes, galtiya
  बिल्कुल: बिलकुल, ज़रूर, पक्का, bilkul, zaroor, pakka, sure
  प्लीज़: कृपया, please, pls, plz, kripya, kripaya
  ज़रा: zara
  थोड़ा: थोड़ी, थोड़े, thoda, thodi, thode, thora, thori, thore
  बहुत: काफ़ी, bahut, bohot, bahot, bhot, bohut, kaafi
  ज़्यादा: अधिक, जादा, zyada, jyada, zada, jaada, ziyada, adhik
  कम: kam, less
  यार: yaar, yr
  भाई: भैया, भई, bhai, bhaiya, bro, bhayi
  अरे: अरी, ओह, arre, arey, oh, अबे, abe, abey, ओए, oye, ari
  माफ़: सॉरी, maaf, sorry
  अब: ab, now
  अभी: फ़िलहाल, abhi, filhaal
  फिर: phir
  दोबारा: दुबारा, dobara, dubara, again, फिरसे, phirse
  दोहराओ: दोहरा, दोहराइए, दोहराना, dohrao, dohra, dohraiye, repeat, रिपीट, dohrana, dohrayiye, ripit
  बार: baar
  बारे: baare
  बाद: baad, later
  पहले: pehle, pahle, earlier
  आगे: aage
  पीछे: peechhe, back, बैक, baik
  वापस: वापिस, waapas, waapis
  अगला: अगली, अगले, agla, agli, agle, next, नेक्स्ट, nekst
  पिछला: पिछली, पिछले, pichhla, pichhli, pichhle, previous
  नया: नई, नए, नयी, naya, nayi, naye, nai, new, न्यू, nae, nyu
  पुराना: पुरानी, पुराने, purana, purani, purane, old
  अधूरा: अधूरे, अधूरी, adhoora, adhoore, adhuri
  पूरा: पूरी, पूरे, poora, poori, poore, full, फ़ुल
  सिर्फ़: केवल, sirf, keval, only
  हमेशा: hamesha, always
  कभी: kabhi
  साथ: saath
  ख़िलाफ़: विरुद्ध, khilaaf, against, vs, viruddh
  पास: paas, pass
  दूर: door
  बाहर: baahar, bahar
  बचा: बची, बचे, बचता, बचते, bacha, bachi, bache, bachein, bachta, bachte
  बचाओ: बचाकर, बचाना, bachao, bachakar, bachana
  बाकी: baaki
  # Speaking and hearing.
  बोलो: बोल, बोलिए, बोलें, बोलना, बोलने, बोलोगे, बोलेंगे, bolo, bol, boliye, bolna, bolne, bologe, speak, bolein, bolenge
  कहो: कह, कहिए, कहें, कहना, कहने, kaho, keh, kahiye, kehna, kah, kahna, kahein, kahne, kehne
  बोला: बोली, बोले, कहा, कही, bola, boli, bole, kaha
  बोलता: बोलती, बोलते, कहते, bolta, bolti, bolte, kehte, kahte
  बोलूँ: कहूँ, bolu, bolun, kahu
  बताओ: बता, बताइए, बताएँ, बताना, बताने, बताया, बताओगे, बताएँगे, batao, bata, btao, bataiye, batana, bataya, bataoge, सुनाओ,
    सुनाइए, सुनाना, sunao, sunaiye, sunana, दिखाओ, दिखा, दिखाइए, dikhao, dikha, पढ़ो, पढ़, पढ़िए, पढ़ना, पढ़कर, padho, padh,
    padhiye, padhna, padhkar, padhke, tell, show, read, parho, batayiye, batane, parhiye, parh, parhna, batayen, bataen,
    batayein, batayenge, bataenge, batayege, sunayiye, dikhayiye, dikhaie, parhkar
  सुनो: सुन, सुनिए, सुनें, suno, sun, suniye, sunein
  सुनना: सुनने, सुननी, sunna, sunne, sunni, listening
  सुनाई: sunai, sunayi
  समझाओ: समझाइए, समझाना, samjhao, samjhaiye, samjhana, explain, samjhayiye
  समझ: समझी, समझे, समझो, समझते, samajh, samaj, samjh, samjhi, samjhe, samjho, samajhte
  सिखाओ: सिखा, सिखाइए, सीखना, सीखें, सीखो, sikhao, sikha, sikhaiye, seekhna, sikhayiye, sikhen, sikhein, sikho
  पूछो: पूछ, पूछिए, पूछना, पूछा, पूछें, poochho, poochh, poochhna, poochha, poochhiye, puchhe, puchhein
  पता: मालूम, pata, maloom, malum
  याद: yaad
  भूल: भूला, भूली, bhool, bhoola, bhuli
  मतलब: अर्थ, matlab, mtlb, meaning, arth
  बात: बातें, baat, baatein
  आवाज़: आवाज़ें, आवाज़ों, aawaaz, aawaazein, voice, वॉइस, वॉयस, avazon, avazen
  वॉल्यूम: वोल्यूम, volume, volyum
  स्पीड: रफ़्तार, गति, रेट, speed, raftaar, gati, rate, ret
  तेज़: तेज़ी, फ़ास्ट, tez, tezi, fast, faster
  जल्दी: फटाफट, jaldi, fatafat
  धीरे: धीमा, धीमी, धीमे, आहिस्ता, स्लो, dheere, dheema, dheemi, dheeme, aahista, slow, slower, slowly, slo
  ज़ोर: ऊँचा, ऊँची, zor, ooncha, oonchi, loud, louder, uchi, ucha
  साउंड: sound, sounds, साउंड्स, ध्वनि, बीप, beep, घंटी, saund, ghanti, dhvani
  इफ़ेक्ट: इफ़ेक्ट्स, effect, effects, ifekt
  चुप: ख़ामोश, शांत, chup, khamosh, shaant, quiet
  बस: bas
  रुको: रुक, रुकिए, रुकना, रुकें, ठहरो, ठहरिए, ठहर, ruko, ruk, rukiye, rukna, thehro, thahro, ruke, thahar, rukein, thahriye,
    thehriye
  रोको: रोक, रोकिए, रोकें, रोकना, roko, rok, rokiye, rokna, roken, rokein
  स्टॉप: stop
  पॉज़: pause, wait, वेट, होल्ड, hold, vet
  ब्रेक: break, brek
  मिनट: मिनिट, पल, minute, minutes, min, minat, pal, minit
  सेकंड: सेकेंड, second, seconds, sec, sekand, sekend
  समय: टाइम, वक़्त, samay, time, waqt, tayim, taaim
  देर: der
  # The game and the program.
  गेम: गेम्स, मैच, game, games, gem, match, maich
  बाज़ी: baazi, बाज़ियाँ, baziyan, baziya
  टोटल: योग, total, गिनती, ginti, count, काउंट, kaunt, yog
  टोकन: टोकन्स, टोकनों, token, tokens, tokan, लाइफ़, life, lives, layif, laaif, toknon
  स्कोर: score, पॉइंट, पॉइंट्स, points, point, अंक, ank
  नंबर: संख्या, number, nanbar, nambar, sankhya
  राउंड: दौर, round, rounds, daur, raund
  पड़ाव: माइलस्टोन, padaav, padao, parav, milestone, milestones, टारगेट, target, mayilaston, mailaston
  पार: paar, बस्ट, bust, क्रॉस, cross, ओवर, over, ovar, bast
  दिशा: disha, direction, डायरेक्शन, तरफ़, taraf, क्रम, ऑर्डर, order, kram
  उल्टा: उल्टी, उलटा, उलटी, उल्टे, उलटो, पलटो, पलट, पलटता, पलटती, पलटी, रिवर्स, ulta, ulti, palto, palat, palatta, reverse,
    पलटने, पलटते, पलटना, पलटा, उलट, उलटने, पलटेगी, पलटेगा, palatne, palti, palatte, palatti, ulte, ulto, palatna, palta,
    ulat, ulatne, paltegi, paltega
  सीधा: सीधी, सीधे, seedha, seedhi, seedhe
  स्किप: skip
  छोड़ो: छोड़, छोड़िए, छोड़ें, छोड़ना, छोड़नी, chhodo, chhod, chhoro, chhodiye, chhodna, chhodni, leave, chhor, chhorna,
    chhoriye, chhoden, chhoren, chhodein, chhorni
  छोड़ा: छोड़ी, chhoda, chhora, chhodi
  जीत: जीता, जीती, जीते, जीतता, जीतते, जीतना, जीतने, जीतूँ, जीतें, जीतेगा, jeet, jeeta, jeeti, jeete, jeetne, jeetna, jeetta,
    jeette, jeetu, winning, win, जीतूँगा, जीतूँगी, जीतेंगे, जीतती, jitungi, jitugi, jitenge, jitunga, jituga, jitein, jitega
  हार: हारा, हारी, हारे, हारता, हारते, haar, haara, haari, haare, हारना, हारने, हारूँगा, हारूँगी, harne, harna, harte, harta,
    harunga, haruga, harungi, harugi
  लीड: lead, lid
  आउट: out, aaut
  कटा: कट, कटे, कटेगा, कटेंगे, कटता, कटते, kata, kat, kate, katega, katenge, katta, कटी, कटती, कटना, कटेगी, कटें, कटूँगा,
    kati, katti, katna, katunga, katuga, kategi, katein
  निकला: निकल, निकले, निकली, nikla, nikal, nikle, nikli
  निकालो: निकाल, निकालिए, निकालें, निकालना, nikaalo, nikaal, nikaaliye, kick, किक, kik, nikalen, nikalein
  निकलो: निकलें, निकलिए, निकलना, niklo, nikalna, niklein, nikliye
  हटाओ: हटा, हटाइए, हटाएँ, हटाना, hatao, hata, hataiye, hatana, remove, रिमूव, hatayiye, hatayen, hataen, hatayein, rimuv
  मिटाओ: मिटा, मिटाइए, मिटाएँ, मिटाना, डिलीट, mitao, mita, delete, dilit, mitayiye, mitaie, mitayen, mitaen, mitayein, mitana
  बदलो: बदल, बदलिए, बदलें, बदलना, बदलनी, चेंज, badlo, badal, badliye, badalna, badalni, change, switch, chenj, badlein
  रखो: रख, रखिए, रखें, रखना, rakho, rakh, rakhiye, rakhna, rakhein, rakhe
  रहने: rehne, rahne
  रहेगा: रहेगी, rahega, rahegi
  खोलो: खोल, खोलिए, खोलें, खोलना, ओपन, kholo, khol, kholiye, open, opan, kholen, kholein, kholna
  खुला: खुली, खुले, khula, khuli, khule
  देखो: देख, देखना, देखने, देखें, देखूँगा, देखूँगी, dekho, dekh, dekhna, dekhne, dekhunga, dekhungi, watch, dekhe, dekhein,
    dekhuga, dekhugi
  ढूँढो: ढूँढ, ढूँढ़िए, ढूँढें, खोजो, खोज, dhoondho, dhoondh, dhundo, khojo, find, dhudho, dhudh, dhundhiye, dhunrhiye,
    dhudhiye, dhundhen, dhundhein, dhudhe, khoj
  भेजो: भेज, भेजिए, भेजें, भेजना, bhejo, bhej, bhejiye, bhejna, send, bheje, bhejein
  लिखो: लिख, लिखिए, लिखें, लिखना, likho, likh, likhiye, likhna, likhen, likhein
  लिखा: likha
  मिला: मिली, मिले, मिल, मिलता, मिलते, मिलेगा, mila, mili, mile, mil, milta, milte, milega, मिलती, मिलेंगे, मिलेगी, milenge,
    milti, milegi
  उठाया: उठा, खींचा, uthaya, utha, khincha
  चुनो: चुन, चुनिए, चुनें, चुनूँ, chuno, chun, chunun, chuniye, chunein
  सोच: सोचने, सोचना, soch, sochne, sochna
  लगता: लग, लगती, लगते, lagta, lag, lagti, lagte
  शुरू: स्टार्ट, shuru, suru, start
  जारी: कंटिन्यू, jaari, continue, resume, रिज़्यूम, kantinyu, rizyum
  चालू: ऑन, chaalu, on, enable
  बंद: band, bandh, off, close, disable
  ख़त्म: ख़तम, समाप्त, khatm, khatam, end, एंड, samapt
  रद्द: कैंसल, कैंसिल, radd, cancel, kainsal, kainsil
  अनडू: अंडू, undo, andu
  सेव: save, saved, सेव्ड, sev, sevd
  क्विट: एग्ज़िट, quit, exit, kvit, egzit
  रिज़ाइन: resign, सरेंडर, surrender, rizayin, rizain, sarendar
  हिंट: hint, hints, इशारा, ishara, संकेत, sanket
  सलाह: सुझाव, राय, सुझाओ, salah, sujhav, sujhao, suggest, suggestion, सजेस्ट, advice, सुझाइए, sujhaiye, sujhayiye, raay,
    sajest
  टिप्स: टिप, tips, tip, तरकीब, ट्रिक, trick, tricks, रणनीति, strategy, स्ट्रैटेजी, tarkib, ranniti
  सेफ़: सुरक्षित, safe, surakshit, sef
  ख़तरा: ख़तरे, ख़तरनाक, रिस्क, khatra, khatre, risk, risky, khatarnak
  नुकसान: nuksaan
  वजह: कारण, wajah, kaaran, reason, vajeh
  हाल: स्थिति, हालत, स्टेटस, haal, sthiti, status, situation, position, पोज़िशन, halat
  मदद: हेल्प, सहायता, madad, help, sahayata, sahayta
  नियम: नियमों, रूल, रूल्स, niyam, niyamon, rules, rule, niymon, rul
  काम: kaam
  कीमत: वैल्यू, keemat, value, vailyu
  कमांड: कमांड्स, command, commands, kamand
  बटन: कीज़, कुंजी, कुंजियाँ, button, buttons, key, keys, batan, kiz, kunji, kunjiyan, kujiya
  कीबोर्ड: keyboard, kibord
  शॉर्टकट: shortcut, shortcuts, लॉन्चर, launcher, आइकन, icon, ayikan, aikan
  डेस्कटॉप: desktop
  ऑप्शन: विकल्प, option, options, vikalp
  लिस्ट: सूची, list, suchi
  आँकड़े: आंकड़ा, स्टैट्स, रिकॉर्ड, aankde, stats, statistics, record, ankda, ankra, akda, ankre, aakde
  रिव्यू: समीक्षा, review, rivyu, samiksha
  खिलाड़ी: खिलाड़ियों, प्लेयर, प्लेयर्स, khiladi, khiladiyon, khilari, player, players, khilariyon
  लोग: लोगों, log, logon
  दोस्त: दोस्तों, dost, doston, friend, friends, फ़्रेंड
  बॉट: बॉट्स, बोट, बॉटों, रोबोट, कंप्यूटर, विरोधी, bot, bots, robot, computer, opponent, opponents, kanpyutar, kampyutar,
    virodhi
  अकेले: अकेला, अकेली, akele, akela, akeli
  आसान: ईज़ी, सरल, aasaan, easy, saral, izi
  मीडियम: मध्यम, medium, madhyam, midiyam
  मुश्किल: कठिन, हार्ड, तगड़े, तगड़ा, mushkil, kathin, hard, difficult, tagda, tagra, tagde, tagre
  लेवल: स्तर, level, leval, star
  प्लेरूम: playroom
  क्लासिक: classic, klasik
  फ़ैमिली: family, परिवार, parivaar, faimili
  घर: ghar
  फ़ाइल: file, fayil, faail
  मेनू: मेन्यू, menu, menyu
  सेटिंग: सेटिंग्स, setting, settings
  सेट: set
  ट्यूटोरियल: टुटोरियल, tutorial, tutoriyal
  सबक: पाठ, लेसन, sabak, paath, lesson, lessons, lesan
  ऐप: एप, प्रोग्राम, app, program, aip
  माइक: माइक्रोफ़ोन, mic, mike, microphone, mayik, maaik, mayikrofon, maikrofon
  स्पीकर: speaker, speakers
  हेडफ़ोन: हेडफ़ोन्स, ईयरफ़ोन, headphone, headphones, earphone, earphones, hedfon, iyarfon
  जाँचो: जाँच, जाँचें, जाँचिए, चेक, टेस्ट, jaancho, jaanch, check, test, chek, jacho, jaach, janchen, janchein, jache,
    janchiye, jachiye
  पहचान: pehchaan, pahchaan, recognition
  सुधारो: सुधार, सुधारें, सुधारिए, sudhaaro, improve, sudhar, sudharen, sudharein, sudhariye
  डाउनलोड: download, इंस्टॉल, install, daunlod
  मॉडल: model
  भाषा: भाषाएँ, लैंग्वेज, bhasha, language, bhashayen, bhashaen, bhashayein, laingvej
  हिंदी: hindi
  अंग्रेज़ी: इंग्लिश, angrezi, english, inglish
  स्पैनिश: स्पेनिश, spanish
  फ़्रेंच: फ़्रांसीसी, french
  नैचुरल: नेचुरल, natural, असली, asli, इंसान, इंसानी, insaan, insaani, naichural, nechural
  सिस्टम: system, sistam
  रीसेट: reset, riset
  नॉर्मल: सामान्य, normal, samany
  संक्षेप: ब्रीफ़, संक्षिप्त, sankshep, brief, brif, sankshipt
  विस्तार: डिटेल, vistaar, detail, details, ditel
  मोड: mode, mod, mor
  कन्फ़र्म: कन्फ़र्मेशन, पुष्टि, confirm, confirmation, kanfarm, pushti
  शक: shak, डाउट, doubt, daaut
  चेतावनी: वॉर्निंग, chetavani, warning, warnings, warn, chetavni
  कोच: कोचिंग, coach, coaching, koch
  वेक: wake, vek
  वर्ड: शब्द, word, shabd, vard
  स्क्रीन: screen
  रीडर: reader, ridar
  टेक्स्ट: text, tekst
  टाइपिंग: टाइप, typing, type, tayip, taaip
  इको: echo, iko
  क्विक: quick, kvik
  नाम: naam, name
  सर्वर: server, sarvar
  लोकल: local, lokal
  नेटवर्क: network, netvark
  ऑनलाइन: online, इंटरनेट, internet, intarnet
  ऑफ़लाइन: offline
  टेबल: मेज़, टेबलें, रूम, table, tables, mez, room, tebal, teblen, teblein
  होस्ट: मेज़बान, host, mezban
  जॉइन: ज्वाइन, जुड़ो, जुड़ें, जुड़ना, जुड़िए, join, judo, judna, juro, jvayin, jvain, juden, juren, judein, jurna, judiye,
    juriye
  शामिल: shaamil
  कोड: code, kod
  स्पेलिंग: स्पेल, हिज्जे, spelling, spell, hijje
  एड्रेस: address, लिंक, link, edres
  चैट: chat, chait
  मैसेज: संदेश, मेसेज, message, messages, msg, sandesh, maisej, mesej
  हिस्ट्री: history, histri
  म्यूट: mute, myut
  अनम्यूट: unmute, anamyut
  लॉक: ताला, lock, taala
  अनलॉक: unlock
  प्राइवेट: निजी, private, niji
  पब्लिक: public, pablik
  सीट: seat, sit
  बिठाओ: बिठा, बैठाओ, बैठा, bithao, bitha, baithao, baitha
  तैयार: रेडी, taiyaar, tayyar, ready, redi
  टाइमर: timer, tayimar, taimar
  लिमिट: सीमा, limit, sima
  रीमैच: rematch, rimaich
  रैंकिंग: स्टैंडिंग, लीडरबोर्ड, ranking, standings, leaderboard, lidarbord
  नमस्ते: नमस्कार, हेलो, हैलो, हलो, namaste, namaskar, hello, helo, hey, hailo, halo
  शुक्रिया: धन्यवाद, थैंक्स, थैंक्यू, थैंक, shukriya, dhanyavaad, dhanyavad, thanks, thank, thx, thaink, thainkyu
  अलविदा: बाय, टाटा, alvida, bye, goodbye, tata, baay
  आज: aaj
  कल: kal
  # Less common words of the templates.
  ज़रूरत: zaroorat
  जानता: जानती, jaanta, jaanti
  जानना: jaanna
  जो: jo
  जब: jab
  जहाँ: jahaan, jaha
  वहीं: wahin
  मर्ज़ी: marzi
  फ़र्क: farak, fark
  पड़ता: padta, पड़ती, पड़ते, parta, padti, parti, padte, parte
  पड़ा: पड़े, pada, pade, पड़ी, para, pare, padi, pari
  पड़ेगा: padega, पड़ेगी, पड़ेंगे, parega, padegi, paregi, padenge, parenge
  सवाल: sawaal, question
  ध्यान: dhyaan
  रहो: रहिए, raho, rahiye
  रह: reh, rah
  बढ़ो: बढ़िए, बढ़ें, badho, badhiye, badhein, barho, barhiye, badhen, barhen
  बढ़: badh, बढ़ते, बढ़ती, बढ़ेगा, बढ़ेगी, बढ़ी, बढ़े, barh, badhte, barhte, badhega, barhega, badhti, barhti, badhegi,
    barhegi, badhi, barhi
  पाया: पाई, paaya, paayi, paai
  इस्तेमाल: यूज़, istemaal, yuz
  फँस: अटक, phans, phas, atak, फँसा, फँसी, फँसे, फँसाया, फँसाते, फँसाएगा, फँसाओ, फँसाना, फँसूँगा, phansa, phasa, fasa, fasi,
    fase, fasaya, phansaya, phansate, phasate, phansayega, phansaega, phasayega, phanse, phansi, phansao, phasao, phansana,
    phasana, phansunga, phasuga
  तरीका: तरीके, tareeka, tareeke, tarika
  दबाऊँ: dabau
  दिलाओ: दिला, dilao, dila
  मकसद: maksad
  ख़ास: स्पेशल, khaas, special
  बनाने: banane
  बन: ban, बनी, बने, बनें, bane, bani, banein
  बनाई: बनाया, banayi, banaya, banai
  अलग: alag
  फ़ायदा: fayda, faayda
  जोड़ता: जोड़ती, जुड़ता, जुड़ते, बढ़ाता, बढ़ता, jodta, jodti, judta, judte, badhta, जोड़ते, जुड़ा, जुड़ेगा, जुड़ेंगे, jorta,
    barhta, badhata, barhata, jurta, juda, jura, jurte, jodte, jorte, jorti, judega, jurega, judenge, jurenge
  हिसाब: hisaab
  इंतज़ार: intezaar, intzaar
  मन: man, mann
  भर: bhar
  ख़राब: kharaab
  दिक्कत: गड़बड़, प्रॉब्लम, dikkat, gadbad, problem, garbar
  लाओ: ला, lao, laao
  काश: kaash
  मारो: मार, ठोको, ठोक, maaro, maar, thoko, thok
  मारा: मारे, maara, maare
  आने: aane
  अलावा: सिवा, alaawa, siwa
  माँगा: maanga, maga
  उठाओ: uthao
  उठाने: uthane
  तीनों: teeno, teenon
  दोनों: dono, donon
  घूम: ghoom, घूमता, घूमती, घूमेगा, घूमा, घूमी, ghumega, ghumta, ghumti, ghumi
  बदली: बदला, badli, badla
  सबने: sabne
  ख़ाली: khaali
  जानकारी: jaankari
  चुनने: chunne
  जिससे: jisse
  बचूँ: bachu
  बुलाओ: बुला, bulao, bula, invite
  खिलाओ: खिला, khilao, khila
  भेजा: bheja
  बताऊँ: batau
  अक्षर: akshar
  बोलकर: bolkar, bolke
  कराओ: करा, karao, kara
  सुनूँगा: सुनूँगी, sununga, sunungi, sunuga, sunugi
  आराम: aaraam
  हल्की: halki
  चिल्लाओ: चीखो, chillao, chikho
  परसेंट: प्रतिशत, percent, parsent
  लड़की: औरत, महिला, ladki, aurat, female, larki, mahila
  आदमी: लड़के, aadmi, ladke, male, larke
  पसंद: pasand
  जैसी: जैसा, जैसे, jaisi, jaisa, jaise
  बदलकर: badalkar
  लंबी: लंबा, lambi, lamba, lanba, lanbi
  लगाते: lagate
  लगाए: लगाया, लगे, पहने, पहन, lagaye, lagaya, lage, pehne, pehen, lagae, pahne, pahan
  मुझसे: mujhse
  तभी: tabhi
  कटने: katne
  टोको: टोकना, toko, tokna
  ख़ुद: khud
  चढ़ते: chadhte, charhte
  शायद: shaayad, maybe
  लेकिन: lekin
  बाँटो: बाँट, baanto, baant, deal, baato
  हटो: hato
  सके: sake
  लाल: laal
  काला: kaala, काली, काले, kaale, kaali
  साढ़े: saadhe, sarhe
  वैसे: waise
  # The words of commands/examples.yaml and of `related`.
  सुना: सुनी, suna, suni
  समझा: samjha
  हाय: haye, haay
  उफ़: उफ़्फ़, ऊफ़, uff, oof
  कहीं: kahin, kahi
  यहीं: yahin
  उसी: usi, ussi
  इसी: isi, issi
  काटा: काट, काटे, काटी, काटो, काटता, काटती, काटते, काटने, काटना, काटूँ, kaata, kaat, kaate, kaato, kaatne, katun
  बच: बचना, बचने, बचूँगा, बचूँगी, बचेंगे, बचकर, बचाव, bach, bachne, bachunga, bachuga, bachkar, bachav, bachna, bachungi,
    bachugi, bachenge
  बचेगा: बचेगी, bachega, bachegi
  बचाएगा: बचाएगी, बचाएँगे, bachayega, bachaega, bachayegi, bachaegi, bachayenge, bachaenge, bachayege
  घुमा: घुमाओ, घुमाने, घुमाता, घुमाती, घुमाते, घुमाना, घुमाइए, ghuma, ghumane, ghumao, ghumata, ghumati, ghumate, ghumana,
    ghumayiye, ghumaie
  घट: घटता, घटती, घटते, घटेगा, घटी, घटे, ghat, ghatte, ghatti, ghatega
  घटाता: घटाती, घटाते, घटाने, घटाया, ghatane, ghataya, ghatate
  गिना: गिनते, गिनता, गिने, गिनी, गिनोगे, गिनेंगे, गिनूँगा, ginte, ginoge, gine, ginta, gini, ginenge, ginunga, ginuga
  गिनाओ: गिनाइए, गिनवाओ, ginao, ginayiye, ginaie, ginvao
  गिर: गिरे, गिरी, गिरकर, गिरता, gire, gir, girkar, giri, girta
  बँट: बँटे, बँटते, बँटने, बँटा, बँटी, बँटेंगे, बाँटे, बाँटते, bant, bante, batte, bantne, batne, banti, bantenge, batege
  फेंटते: फेंटे, फेंट, फेंटो, फेंटोगे, फेंटी, फेंटता, फेंटना, फेंटेंगे, शफ़ल, shuffle, reshuffle, phente, shafal, phent,
    phento, phentoge, phenti, phentta, phentna, phentenge
  रखता: रखती, रखते, रखूँगा, रखूँगी, रखेंगे, rakhunga, rakhuga, rakhte, rakhungi, rakhugi, rakhti, rakhenge, rakhta
  रखा: रखी, rakha, rakhi
  रहता: रहती, रहते, rahta, rehta, rahte, rehte, rahti, rehti
  निकालता: निकालती, निकालते, निकालूँगा, निकालूँगी, निकालेंगे, nikalta, nikalti, nikalunga, nikaluga, nikalungi, nikalugi,
    nikalenge
  निकलता: निकलती, निकलते, nikalte
  लगाता: लगाती, लगाऊँगा, लगाऊँगी, लगाएँगे, lagata, lagati, lagaunga, lagauga, lagaungi, lagaugi, lagayenge, lagaenge,
    lagayege
  लगाकर: lagake, लगाके, lagakar
  मारता: मारती, मारते, मारूँगा, मारूँगी, ठोकता, ठोकते, marta, marte, thokte, marti, marungi, marugi, thokta
  भेजता: भेजती, भेजते, bhejti, bhejta, bhejte
  देखता: देखती, देखते, देखेंगे, देखूँ, dekhenge, dekhte, dekhti, dekhta, dekhun
  सोचता: सोचती, सोचते, sochta, sochti, sochte
  बताता: बताती, बताते, batate, batata, batati
  बदलता: बदलती, बदलते, बदलने, badalti, badalne, badalta, badalte
  समझाते: समझाती, समझाता, समझाया, समझाने, samjhate, samjhaya, samjhane, samjhati, samjhata
  सिखाते: सिखाती, सिखाता, सिखाया, sikhati, sikhaya, sikhate, sikhata
  बनाता: बनाती, बनाते, banate
  लौट: लौटा, लौटाओ, लौटते, लौटता, लौटाना, lauta, lautte, laut, lautao, lautana
  उड़: उड़ा, उड़ी, उड़ाओ, uda, ura, udi, uri, udaao, uraao
  छूट: छूटी, छूटा, chhut, chhuta
  गँवाया: गँवा, गँवाए, गवाया, ganva, gava, ganvaya, gavaya, ganvaye, ganvae, gavaye
  खोया: खो, खोए, खोई, khoya, khoye, khoe, kho, khoyi, khoi
  सँभाल: सँभालो, सँभालकर, संभालना, सम्भाल, सम्हाल, sambhal, sambhalo, sanbhalkar, sambhalkar, sabhalkar, sanbhal, sabhal,
    sanbhalo, sabhalo, sanbhalna, sambhalna, samhal
  आज़मा: आज़माते, आज़माता, आज़माती, आज़माओ, आज़माकर, azmate, azma, azmata, azmati, azmao, azmakar
  बज: बजता, बजती, बजते, बजी, baj, bajta, bajti, bajte
  हरा: हराना, हराने, हराकर, हराऊँ, हराया, harana, harane, harakar, haraun, haraya
  ज़रूरी: jaruri, zaruri
  मज़ा: मज़े, maza, maja, maze
  बुरा: बुरे, बुरी, bura, bure, buri
  बेचारा: बेचारे, बेचारी, bichara, bechare, bechara, bechari
  मुकाबला: मुक़ाबले, mukabla, mukable
  ख़याल: ख़्याल, khayal, khyal
  वरना: warna
  वाह: wah, waah, wow, वाओ, vaao
  धत: धत्त, dhat, dhatt
  बेकार: bekar
  बकवास: bakwas
  किस्मत: kismat
  शाबाश: shabash, shabaash, sabash
  बेईमानी: beimani, baimani, beyimani
  शुरुआत: शुरूआत, shuruaat, shuruwat
  फ़ैसला: faisla
  चीज़: cheez
  मुँह: muh, munh
  तस्वीर: tasveer, तस्वीरों, tasviron
  सो: so
  पी: pi
  खा: kha
  ओहो: oho, ohho
  रे: re
  अचीवमेंट: अचीवमेंट्स, achievement, achievements
  एनालिसिस: analysis, analyse, analyze
  चैलेंज: challenge
  डेली: daily
  पज़ल: puzzle, puzzles
  राइवल: राइवल्स, rival, rivals
  ट्रॉफ़ी: ट्रॉफ़ियाँ, trophy, trophies
  मेडल: medal, medals
  बैज: badge, badges
  ट्राई: try
  फ़ाइनल: final
  सेलेक्ट: select
  चीटिंग: cheating, cheat, चीट
  चीटर: cheater
  फ़िक्स: fix, fixed
  बोर: bore
  बोरिंग: boring
  लकी: lucky
  लक: luck
  टफ़: tough
  क्लियर: clear
  कन्फ़्यूज़: confuse, confused, कन्फ़्यूज़न, confusion
  पेनल्टी: penalty
  पावर: power
  मैटर: matter
  नेगेटिव: negative
  ऑड: odd
  एग्ज़ैक्ट: exact, exactly
  मैक्सिमम: maximum, max
  कंपलसरी: compulsory
  स्टार्टिंग: starting
  फ़ेस: face
  फ़ोटो: photo
  पिक्चर: picture
  जोकर: joker, jokers
  एक्स्ट्रा: extra
  फ़्री: free
  एक्सचेंज: exchange, swap
  रीनेम: rename
  आइडिया: idea
  लॉजिक: logic
  गाइड: guide
  टॉप: top, taap
  गैप: gap
  मार्जिन: margin
  सीन: scene
  ड्रॉ: draw
  सेम: same
  टेंशन: tension
  मूड: mood
  शिट: shit
  डैम: damn
  नाइस: nice
  सुपर: super
  गॉड: god
  मिस: miss
  मशीन: machine
  फ़्रेश: fresh
  ट्रेनिंग: training
  प्रैक्टिस: practice
  चैप्टर: chapter
  फ़ीडबैक: feedback
  रिपोर्ट: report
  स्कोरबोर्ड: scoreboard
  टाइमपास: timepass
  हाहा: haha, hahaha, hehe, हाहाहा
  अलार्म: alarm
  कॉल: call
  म्यूज़िक: music
  जोक: joke
  बैटरी: battery
  मोबाइल: mobile
  फ़ोन: phone
  चार्जर: charger
  रिमोट: remote
  लाइट: light
  गैस: gas
  टीवी: tv
  ऑफ़िस: office
  स्कूल: school
  पार्सल: parcel
  फ़्रिज: fridge
  कुकर: cooker
  कूलर: cooler
  अंकल: uncle
  आंटी: aunty
  मम्मी: mummy, mumma
  बाथरूम: bathroom, washroom
  होमवर्क: homework
  वाईफ़ाई: wifi
  व्हाट्सऐप: whatsapp
  यूट्यूब: youtube
  बॉस: boss
  हिट: hit
  फ़िट: fit
  कैलकुलेट: calculate
  नोट: note
  रोल: role
  कुल: kul
  छोड़कर: छोड़के, chhodkar, chhodke, chhorkar, chhorke
  रोंटी: रोंगटी, roti, ronti, rongti
  दाल: दालें
  मर: मरा, मरी, मरे, मरूँगा, marunga, maruga
  किससे: kisse
  फ़ंडा: funda
  परफ़ेक्ट: perfect
  ग्रेट: great
  ऑसम: awesome, osam
  सिंपल: simple
  स्मार्ट: smart
  अलाउड: allowed
  यस्स: yess, yesss
  सिक्सर: sixer
  प्लान: plan
  बूम: boom
  वेरी: very
  चैंपियन: champion
  अंजाम: anjam
  अंतर: antar
  अंदर: andar
  अंदाज़ा: andaza
  अकाल: akaal
  अख़बार: akhbar
  अचानक: achanak
  अजी: aji
  अजीब: ajib
  अटकी: atki
  अदला: adla
  अधिकतम: adhiktam
  अनर्थ: anarth
  अनाड़ी: anadi, anari
  अनिवार्य: anivary
  अपन: apan
  अपुन: apun
  अफ़सोस: afsos
  अबकी: abki
  अबके: abke
  अभ्यास: abhyas
  अम्मा: amma
  अलमारी: almari
  अल्लाह: allah
  असर: asar
  असल: asal
  अस्पताल: aspatal
  आँख: aankh, aakh
  आऊँ: aaun
  आऊँगा: aunga, auga
  आकर: aakar
  आख़िरकार: akhirkar
  आदाब: adab
  आदेश: adesh
  आदेशों: adeshon
  आधार: adhar
  आपमें: apmen, apmein
  आपस: aapas
  आफ़त: aafat
  आभार: abhar
  आभारी: abhari
  आरंभ: aranbh, arambh
  आलू: aalu
  आसरा: asra
  आसानी: asani
  आहा: aaha
  इंसानों: insanon
  इकट्ठा: ikattha
  इकट्ठे: ikatthe
  इकतालीस: iktalis
  इक्कीस: ikkis
  इजाज़त: ijazat
  इत्तेफ़ाक: ittefak
  इत्मीनान: itminan
  इनाम: inaam
  इसलिए: isliye
  इसीलिए: isiliye
  ईमानदारी: imandari
  ईश्वर: ishvar
  उँगलियों: ungliyon, ugliyo
  उछल: uchhal
  उठना: uthna
  उठाना: uthana
  उठो: utho
  उड़ती: udti, urti
  उड़ाया: udaya, uraya
  उतना: utna
  उतरते: utarte
  उतरे: utre
  उतारा: utara
  उद्देश्य: uddeshy
  उधार: udhar
  उपलब्धि: uplabdhi
  उपलब्धियाँ: uplabdhiyan, uplabdhiya
  उपाय: upaay
  उबाऊ: ubaau
  उम्मीद: ummid
  उम्र: umr
  उलझ: ulajh
  उलझन: uljhan
  उलझा: uljha
  उल्लू: ullu
  उस्ताद: ustad
  उस्तादी: ustadi
  ऊँट: unt
  एकदम: ekdam
  ऑटो: oto
  ओफ़्फ़ो: offo
  कंजूस: kanjus
  कंबल: kanbal, kambal
  कचरा: kachra
  कच्चा: kachcha
  कच्चे: kachche
  कछुए: kachhuye, kachhue
  कतई: katayi, katai
  कदम: kadam
  कपड़े: kapde, kapre
  कबाड़ा: kabada, kabara
  कमज़ोर: kamzor
  कमर: kamar
  कमा: kama
  कमाने: kamane
  कमी: kami
  कमीना: kamina
  कमीने: kamine
  कराए: karaye, karae
  कराता: karata
  कराया: karaya
  कलेजे: kaleje
  कसर: kasar
  कसूर: kasur
  कहता: kahta, kehta
  कहलाता: kahlata, kehlata
  कहानी: kahani
  कान: kaan
  कानून: kanun
  कामवाली: kamvali
  कायदा: kayda
  कायदे: kayde
  कितनवाँ: kitanvan, kitanva
  किताब: kitab
  किला: kila
  किलो: kilo
  किसमें: kismen, kismein
  कुंडी: kundi
  कुआँ: kuaan, kua
  कुत्ता: kutta
  कुत्ते: kutte
  कुदा: kuda
  कुर्बान: kurban
  कुर्बानी: kurbani
  कुल्हाड़ी: kulhadi, kulhari
  कूड़ा: kura
  कृष्ण: krishn
  कॉपी: kopi
  कोहली: kohli
  क्षमा: kshama
  खड़े: khade, khare
  खपा: khapa
  खर्च: kharch
  ख़बरें: khabren, khabrein
  ख़रीद: kharid
  ख़रीदने: kharidne
  ख़ुदा: khuda
  ख़ूबी: khubi
  खाई: khayi, khaai
  खाऊँगा: khaunga, khauga
  खाओ: khaao
  खाक: khaak
  खाता: khata
  खाते: khate
  खाना: khana
  खाने: khane
  खाया: khaya
  खिड़की: khidki, khirki
  खिलाइए: khilayiye, khilaie
  खिलाते: khilate
  खिसका: khiska
  खुराफ़ाती: khurafati
  खुल: khul
  खुलकर: khulkar
  खुश: khush
  खुशी: khushi
  खेलोगे: kheloge
  खैर: khair
  खोटी: khoti
  खोना: khona
  खोपड़ी: khopdi, khopri
  खोलकर: kholkar
  खोलते: kholte
  गज़ब: gazab
  गड्डमड्ड: gaddamadd
  गणित: ganit
  गधा: gadha
  गधे: gadhe
  गरम: garam
  गर्क: gark
  गर्मी: garmi
  गल: gal
  ग़लतियों: galtiyon
  गाँठ: ganth, gaath
  गाड़ी: gaari
  गाना: gana
  गाने: gaane
  गायब: gayab
  गिनूँ: ginun
  गुंजाइश: gunjayish, gunjaish
  गुर: gur
  गुरु: guru
  गुस्सा: gussa
  गुस्से: gusse
  गोबर: gobar
  गोल: gol
  घटिया: ghatiya
  घड़ी: ghadi, ghari
  घपला: ghapla
  घरवाले: gharvale
  घरवालों: gharvalon
  घाघ: ghagh
  घुटने: ghutne
  घुसा: ghusa
  घोटाला: ghotala
  चंट: chant
  चकरा: chakra
  चक्कर: chakkar
  चखाता: chakhata
  चढ़ा: chadha, charha
  चतुर: chatur
  चने: chane
  चप्पल: chappal
  चम्मच: chammach
  चलाते: chalate
  चश्मा: chashma
  चाँदी: chandi
  चाचा: chacha
  चाची: chachi
  चाबी: chabi
  चाय: chaay
  चारा: chara
  चारों: charon
  चालाक: chalak
  चालाकी: chalaki
  चालीसा: chalisa
  चावल: chaval
  चाहो: chaho
  चिढ़: chidh, chirh
  चित्र: chitr
  चिपका: chipka
  चिल्ला: chilla
  चीनी: chini
  चुटकुला: chutkula
  चुनती: chunti
  चुनते: chunte
  चुना: chuna
  चुनौती: chunauti
  चुपके: chupke
  चुपचाप: chupchap
  चूक: chuk
  चेप: chep
  चेहरे: chehre
  चोरी: chori
  चौपट: chaupat
  छड़ी: chhadi, chhari
  छा: chha
  छिन: chhin
  छी: chhi
  छीना: chhina
  छुए: chhuye, chhue
  छुटकारा: chhutkara
  छुट्टी: chhutti
  छुड़ा: chhuda, chhura
  छुड़ाओ: chhudao, chhurao
  छुपा: chhupa
  छुपाए: chhupaye, chhupae
  छुपाया: chhupaya
  छूटे: chhute
  छेड़ो: chhedo, chhero
  छोड़ते: chhodte, chhorte
  छोड़ने: chhodne, chhorne
  छोड़ूँगा: chhodunga, chhorunga, chhoduga
  जड़: jad, jar
  जनाब: janab
  जनों: janon
  जबर: jabar
  जमा: jama
  जमाओ: jamao
  जल्दबाज़ी: jaldabazi
  जवाब: javab
  जस: jas
  ज़बरदस्त: zabardast
  ज़ाहिर: zahir
  ज़िंदाबाद: zindabad
  ज़िद्दी: ziddi
  जाऊँ: jaaun, jaau
  जाकर: jakar
  जाग: jaag
  जागो: jaago
  जादू: jaadu
  जान: jaan
  जानबूझकर: janbujhkar, jambujhkar
  जाल: jaal
  जिताता: jitata
  जियो: jiyo
  जिसका: jiska
  जिसके: jiske
  जिसने: jisne
  जिसमें: jismen, jismein
  जीना: jina
  जुगाड़: jugad, jugar
  जुर्माना: jurmana
  जोड़ने: jodne, jorne
  जोड़ी: jodi, jori
  झकास: jhakas
  झट: jhat
  झमेला: jhamela
  झाँक: jhank, jhaak
  झाड़ू: jhadu, jharu
  झेलो: jhelo
  झोंक: jhonk
  झोल: jhol
  टंकी: tanki
  टक्कर: takkar
  टन: tan
  टपका: tapka
  टमाटर: tamatar
  टल: tal
  टली: tali
  टाइमिंग: tayiming, taiming
  टिंग: ting
  टिका: tika
  टिप्पणी: tippani
  टूट: tut
  टेक: tek
  टेढ़ा: tedha, terha
  ठंड: thand
  ठंडक: thandak
  ठिकाने: thikane
  ठूँस: thuns, thus
  ठेल: thel
  ठोका: thoka
  डर: dar
  डरते: darte
  डालेगा: dalega
  डुबो: dubo
  डुबोया: duboya
  डूब: dub
  डूबना: dubna
  डूबेंगे: dubenge
  ढंग: dhang
  तंग: tang
  तकदीर: takdir
  तकलीफ़: taklif
  तब: tab
  तबाह: tabah
  तबीयत: tabiyat
  तमगे: tamge
  तमाम: tamam
  तय: tay
  तरफ़दारी: tarafdari
  तस: tas
  तसल्ली: tasalli
  ताकत: takat
  ताज़ा: taza
  ताने: taane
  तापमान: tapman
  तारीख़: tarikh
  तालियाँ: taliyan, taliya
  तीर: tir
  तुक्का: tukka
  तुरुप: turup
  तुलना: tulna
  तैंतालीस: taintalis
  तैसा: taisa
  तैसी: taisi
  तौबा: tauba
  तौलिया: tauliya
  त्याग: tyaag
  थक: thak
  दंड: dand
  दफ़ा: dafa
  दफ़्तर: daftar
  दबा: daba
  दबाए: dabaye, dabae
  दबी: dabi
  दम: dam
  दरवाज़ा: darvaza
  दरवाज़े: darvaze
  दर्द: dard
  दर्शक: darshak
  दवा: dava
  दवाई: davayi, davai
  दशमलव: dashamlav
  दही: dahi
  दाँव: daanv, daav
  दाग: daag
  दादा: dada
  दादी: daadi
  दान: daan
  दिख: dikh
  दिखते: dikhte
  दिखाया: dikhaya
  दिन: din
  दिमाग़: dimag
  दिमाग़ी: dimagi
  दिलचस्प: dilchasp
  दिलाया: dilaya
  दीदी: didi
  दुकान: dukan
  दुख: dukh
  दुविधा: duvidha
  दुश्मन: dushman
  दुश्मनी: dushmani
  दुष्ट: dusht
  दूध: dudh
  देकर: dekar
  देखकर: dekhkar
  देखा: dekha
  देखेगा: dekhega
  देनी: deni
  देने: dene
  देसी: desi
  दैनिक: dainik
  दौड़ाने: daudane, daurane
  धकेल: dhakel
  धड़कन: dhadkan, dharkan
  धमाल: dhamal
  धर: dhar
  धाँसू: dhansu, dhasu
  धांधली: dhandhli
  धुन: dhun
  धूर्त: dhurt
  धैर्य: dhairy
  धो: dho
  धोखा: dhokha
  धोखेबाज़: dhokhebaz
  धोनी: dhoni
  नकल: nakal
  नतीजा: natija
  नमक: namak
  नसीब: nasib
  नहाने: nahane
  नाइंसाफ़ी: nayinsafi, nainsafi
  नाक: naak
  नाज़ुक: nazuk
  नानी: naani
  नामुमकिन: namumkin
  नालायक: nalayak
  नाश्ता: nashta
  निकम्मे: nikamme
  निकलकर: nikalkar
  निकलने: nikalne
  निकलेंगे: niklenge
  निकलेगा: niklega
  निकाला: nikala
  निपट: nipat
  निपटा: nipta
  निपटाओ: niptao
  निपटाते: niptate
  निशाना: nishana
  निशाने: nishane
  नींद: nind
  नीची: nichi
  नुस्खा: nuskha
  नैया: naiya
  नौसिखिया: nausikhiya
  नौसिखियों: nausikhiyon
  न्यारे: nyare
  न्योछावर: nyochhavar
  पंखा: pankha
  पंगा: panga
  पकड़: pakad, pakar
  पकड़ाना: pakdana, pakrana
  पकड़ो: pakdo, pakro
  पकाऊ: pakau
  पक्की: pakki
  पक्षपात: pakshapat
  पड़: pad
  पड़ोस: pados, paros
  पढ़ाओ: padhao, parhao
  पतली: patli
  पत्नी: patni
  पनौती: panauti
  परेशान: pareshan
  परेशानी: pareshani
  पलड़ा: palda, palra
  पल्ले: palle
  पसीने: pasine
  पहचानो: pahchano, pehchano
  पहाड़: pahad, pahar
  पहेलियाँ: paheliyan, paheliya
  पहेली: paheli
  पाँचवाँ: panchvan, pachva
  पाऊँ: paaun, paau
  पाए: paaye, paae
  पाएगा: payega, paega
  पागल: pagal
  पाठों: pathon
  पानी: paani
  पापा: papa
  पाबंदी: pabandi
  पिंड: pind
  पिट: pit
  पीकर: pikar
  पीछा: pichha
  पूछता: puchhta
  पूछने: puchhne
  पूछूँ: puchhun
  पेचीदा: pechida
  पेल: pel
  पेश: pesh
  पैंतरा: paintra
  पैंतीस: paintis
  पैर: pair
  पैसे: paise
  पोता: pota
  पोती: poti
  पोते: pote
  प्याज़: pyaaz
  प्यारा: pyara
  प्यारी: pyari
  प्यारे: pyare
  प्रणाम: pranam
  प्रति: prati
  प्रतिद्वंद्वियों: pratidvandviyon
  प्रतिद्वंद्वी: pratidvandvi
  प्रदर्शन: pradarshan
  प्रेस: pres
  फट: phat
  फ़तह: fatah, fateh
  फ़र्ज़: farz
  फ़ायदे: fayde
  फ़ालतू: faltu
  फ़ासला: fasla
  फ़िल्म: film
  फ़ॉर्म: form
  फाँद: phand, phaad
  फाड़ू: phadu, pharu
  फुसफुसाओ: phusphusao
  फूट: phut
  फूटी: phuti
  फोड़: phod
  बँटनी: bantni, batni
  बंटाधार: bantadhar
  बंदा: banda
  बंदे: bande
  बक: bak
  बकबक: bakbak
  बचकाना: bachkana
  बचाए: bachaye, bachae
  बच्चा: bachcha
  बच्चे: bachche
  बच्चों: bachchon
  बजा: baja
  बजाओ: bajao
  बजे: baje
  बटुआ: batua
  बढ़त: badhat, barhat
  बढ़ूँ: badhun, barhun
  बताई: batayi, batai
  बताऊँगा: bataunga, batauga
  बत्ती: batti
  बदमाश: badmash
  बनाकर: banakar
  बनाम: banam
  बरसों: barson
  बराबर: barabar
  बराबरी: barabri
  बर्तन: bartan
  बर्बाद: barbad
  बला: bala
  बलि: bali
  बल्ले: balle
  बहन: bahan
  बहरे: bahre, behre
  बहू: bahu
  बाकियों: bakiyon
  बाज़ार: bazar
  बाप: baap
  बाबा: baba
  बारिश: barish
  बाल: baal
  बाल्टी: balti
  बावन: bavan
  बिंदास: bindas
  बिगड़: bigad, bigar
  बिगड़ेगा: bigdega, bigrega
  बिजली: bijli
  बिठाए: bithaye, bithae
  बिल: bil
  बिल्ली: billi
  बुझा: bujha
  बुझाओ: bujhao
  बुद्धू: buddhu
  बुलाऊँ: bulaun
  बुलाने: bulane
  बूढ़ा: budha, burha
  बेईमान: beyiman, beiman
  बेटा: beta
  बेटी: beti
  बेटे: bete
  बेड़ा: beda, bera
  बेतुका: betuka
  बेवकूफ़: bevkuf
  बेवकूफ़ी: bevkufi
  बेशक: beshak
  बेहतरीन: behatrin
  बेहूदा: behuda
  बैठ: baith
  बैठूँगा: baithunga, baithuga
  बैठे: baithe
  बैठेगा: baithega
  बैल: bail
  बोहनी: bohni
  ब्योरा: byora
  ब्रेल: brel
  ब्लॉक: blok
  भगवान: bhagvan
  भगाओ: bhagao
  भजन: bhajan
  भटक: bhatak
  भतीजे: bhatije
  भन्ना: bhanna
  भरपाई: bharpayi, bharpai
  भरोसा: bharosa
  भरोसे: bharose
  भला: bhala
  भलाई: bhalayi, bhalai
  भांजे: bhanje
  भाईजान: bhayijan, bhaijan
  भाग्य: bhagy
  भाड़: bhaad
  भाभी: bhabhi
  भारी: bhari
  भाव: bhaav
  भाषण: bhashan
  भिगो: bhigo
  भुगत: bhugat
  भूख: bhukh
  भेंट: bhent
  भेजूँ: bhejun
  भेद: bhed
  भैंस: bhains
  मंज़ूर: manzur
  मंत्र: mantr
  मंदिर: mandir
  मचाओ: machao
  मच्छर: machchhar
  मजबूर: majbur
  मजबूरन: majburan
  मजबूरी: majburi
  मज़ाक: mazak
  मज़ेदार: mazedar
  मति: mati
  मददगार: madadgar
  मरवा: marva
  मरवाया: marvaya
  मस्त: mast
  महँगा: mahanga, mahaga
  महत्व: mahatv
  महाराज: maharaj
  महीना: mahina
  माजरा: majra
  मानते: mante
  मानूँ: manun
  मानोगे: manoge
  माफ़ी: maafi
  मामला: mamla
  मायने: mayne
  मारी: maari
  मालिक: malik
  मिठाई: mithayi, mithai
  मिलकर: milkar
  मिलना: milna
  मिलाकर: milakar
  मिलाते: milate
  मिलाना: milana
  मिलीभगत: milibhgat
  मुकद्दर: mukaddar
  मुख्य: mukhy
  मुफ़्त: muft
  मुराद: murad
  मुलाकात: mulakat
  मुसीबत: musibat
  मूरत: murat
  मूर्ख: murkh
  मेहमान: mehman
  मेहरबानी: meharbani
  मैडम: maidam
  मैदान: maidan
  मोटी: moti
  मौका: mauka
  मौज: mauj
  मौसम: mausam
  मौसी: mausi
  यानी: yaani
  याहू: yaahu
  रखदो: rakhdo
  रखने: rakhne
  रखूँ: rakhun
  रद्दी: raddi
  रब्बा: rabba
  रमी: rami
  रवाना: ravana
  रसोई: rasoyi, rasoi
  रहना: rahna, rehna
  रहूँ: rahun
  रहूँगी: rahungi, rahugi
  राजधानी: rajdhani
  रात्रि: ratri
  राम: raam
  रामायण: ramayan
  रायता: rayta
  राशन: rashan
  राशिफल: rashiphal
  रास्ता: rasta
  राहत: rahat
  रुका: ruka
  रुकी: ruki
  रुकेगा: rukega
  रुख: rukh
  रुपये: rupye
  रुस्तम: rustam
  रूठ: ruth
  रोकने: rokne
  रोचक: rochak
  रोज़: roz
  रोना: rona
  लंका: lanka
  लक्ष्य: lakshy
  लगाएगा: lagayega, lagaega
  लगातार: lagatar
  लगानी: lagani
  लगाने: lagane
  लगी: lagi
  लगेंगे: lagenge
  लगेगा: lagega
  लत: lat
  लपेटे: lapete
  लाँघ: langh, laagh
  लाँघने: langhne, laghne
  लाउड: laaud
  लाखों: lakhon
  लाचारी: lachari
  लाजवाब: lajvab
  लाज़मी: lazmi
  लानत: lanat
  लाना: lana
  लाने: laane
  लायक: layak
  लिखकर: likhkar
  लिखवाना: likhvana
  लुट: lut
  लुटिया: lutiya
  लुढ़का: ludhka, lurhka
  लूँगा: lunga, luga
  लूँगी: lungi, lugi
  लूडो: ludo
  लेंगे: lenge
  लेकर: lekar
  लेने: lene
  लैंड: laind
  लॉटरी: lotri
  लोचा: locha
  लोहे: lohe
  लौटोगे: lautoge
  वहला: vahla, vehla
  वहाँ: vahan, vaha
  वाकई: vakayi, vakai
  वाक्य: vaaky
  वाट: vaat
  वापसलो: vapaslo
  वार: vaar
  वारे: vaare
  वाहियात: vahiyat
  विचार: vichar
  विदा: vida
  विश्लेषण: vishleshan
  विषम: visham
  वैसा: vaisa
  शतरंज: shatranj
  शब्दों: shabdon
  शश: shash
  शहर: shahar
  शहीद: shahid
  शातिर: shatir
  शादी: shadi
  शान: shaan
  शानदार: shandar
  शायरी: shayri
  शिकार: shikar
  शुक्र: shukr
  शुभ: shubh
  शुभकामनाएँ: shubhkamnayen, shubhkamnaen, shubhkamnayein
  शैतान: shaitan
  शोर: shor
  श्रीगणेश: shrignesh
  संकट: sankat
  सका: saka
  सच: sach
  सचमुच: sachmuch
  सज़ा: saza
  सड़: sad, sar
  सड़ा: sada
  सड़े: sade
  सत्ताईस: sattayis, sattais
  सत्यानाश: satyanash
  सब्ज़ी: sabzi
  सब्र: sabr
  समझकर: samajhkar
  समझदार: samajhdar
  समझदारी: samajhdari
  समझने: samajhne
  समझूँ: samjhun
  समेटो: sameto
  सयाना: sayana
  सयानी: sayani
  सरका: sarka
  सरासर: sarasar
  सलाम: salam
  सहारा: sahara
  सहेज: sahej
  सहेजो: sahejo
  सहेली: saheli
  साँस: saans, saas
  साथी: sathi
  साफ़: saaf
  साबुन: sabun
  सामने: samne
  सारांश: saransh
  साल: saal
  साला: sala
  सावधान: savdhan
  साहब: sahab
  सिखाओगे: sikhaoge
  सिखाना: sikhana
  सिर: sir
  सिरे: sire
  सिलसिला: silsila
  सीख: sikh
  सीखने: sikhne
  सीखी: sikhi
  सीटी: siti
  सुकून: sukun
  सुझाया: sujhaya
  सुधारने: sudharne
  सुनती: sunti
  सुनते: sunte
  सुनाकर: sunakar
  सुप्रभात: suprabhat
  सुलझानी: suljhani
  सुस्त: sust
  सुस्ता: susta
  सूझ: sujh
  सोचकर: sochkar
  सोचा: socha
  सोचूँ: sochun
  सोचेंगे: sochenge
  सोचो: socho
  सोने: sone
  सौंप: saunp, saump
  सौंपो: saunpo, saumpo
  स्टेप: step
  स्टैंड: staind
  स्पीच: spich
  स्वीकार: svikar
  हटाकर: hatakar
  हड़बड़ी: hadabdi, harabri
  हथियार: hathiyar
  हनुमान: hanuman
  हमसे: hamse
  हरगिज़: hargiz
  हरवा: harva
  हराम: haram
  हलवा: halva
  हल्का: halka
  हाज़िर: hazir
  हाफ़िज़: hafiz
  हालचाल: halchal
  हासिल: hasil
  हिम्मत: himmat
  हिला: hila
  हिस्सा: hissa
  हिस्से: hisse
  हुर्रे: hurre
  हेराफेरी: herapheri
  हैना: haina
  होए: hoye, hoe
  होकर: hokar
  होनी: honi
  होशियार: hoshiyar

# दो is also "two", so each verb that it can follow is listed with it.
synonyms:
  "100": सौ
  "150": डेढ़ सौ
  "250": ढाई सौ
  "350": साढ़े तीन सौ
  चलो: चल, चल दो, खेल दो, चला दो, चला दे, खेल दे, खेल लो, चलता है, चलता दे, चलो है, चलो चाहता है, चल रहा है मैं, चलो करो,
    चलो करो दो, चल दे है, खेल दे है, खेल लो है, चल ही दो, चल भी दो, खेल ही दो, चल ही दे है, चल ही दे
  डालो: डालो दो, डालो दे है, डालो है, डालो रहा है, डालो ही दो, डालो भी दो, डालो ही दे है
  चलूँ: चल दूँ, खेल दूँ, डालो दूँ, चला दूँ, चलो चाहिए, डालो चाहिए
  करो: करो दो, करो है, करो ही दो, करो भी दो
  करूँ: करो दूँ, करो चाहिए
  लगाओ: लगाओ दो, लगाओ ही दो, लगाओ भी दो
  जोड़ो: जोड़ो दो, जोड़ो ही दो
  घटाओ: घटाओ दो, घटाओ ही दो
  बढ़ाओ: बढ़ाओ दो
  बनाओ: बनाओ दो
  पहुँचाओ: पहुँचाओ दो
  बोलो: बोलो दो, कहो, कहो दो, बोला करो
  समझाओ: समझाओ दो, समझा दो, समझा दे
  सिखाओ: सिखाओ दो
  दोहराओ: दोहराओ दो
  रोको: रोको दो
  रुको: रुको जाओ
  छोड़ो: छोड़ो दो
  निकालो: निकालो दो, निकालो ही दो
  हटाओ: हटाओ दो
  मिटाओ: मिटाओ दो
  बदलो: बदलो दो
  खोलो: खोलो दो
  ढूँढो: ढूँढो दो
  भेजो: भेजो दो
  लिखो: लिखो दो
  बिठाओ: बिठाओ दो
  उल्टा: उल्टा दो
  दिलाओ: दिलाओ दो
  बुलाओ: बुलाओ दो
  बाँटो: बाँटो दो
  कराओ: कराओ दो
  मारो: मारो दो
  लाओ: लाओ दो
  आने: आने दो
  रहने: रहने दो
  सोच: सोच दो
  हिंट: हिंट दो
  सलाह: सलाह दो
  टिप्स: टिप्स दो
  समय: समय दो
  चेतावनी: चेतावनी दो
  वापस: वापस दो
  टोकन: टोकन दो
  पिछला चैट: चैट बताओ, मैसेज बताओ, पिछला चैट बताओ
  नहीं: मत, ना, नहीं दो, मत दो
  डबल: दो गुना, दो से गुना
  आधा: दो से भाग, दो से भाग दो
  दोबारा: फिर से, वापस से, एक बार और, एक बार फिर, एक बार फिर से, दोबारा से
  कौनसा: कौन सा, कौन से, कौन कौन से, कौन कौन सा
  कौन: कौन कौन
  क्या: क्या क्या
  धीरे: धीरे धीरे
  जल्दी: जल्दी जल्दी
  हाथ: मेरा पास, मेरा हाथ में, हाथ में
  किसका: किसका पास
  सब: सब पास
  का: का पास
  बेस्ट: सबसे अच्छा, सबसे बढ़िया, सबसे सही
  गेम: खेल
  नया गेम: नया बाज़ी
  और गेम: और बाज़ी
  यह गेम: यह बाज़ी
  साउंड: इफ़ेक्ट, साउंड इफ़ेक्ट
  शुक्रिया: शुक्रिया you, शुक्रिया यू
  अभीतक: अभी तक, अब तक
  # The bots, so that they can be asked about in Devanagari.
  robin: रॉबिन, रोबिन
  maya: माया
  oscar: ऑस्कर
  felix: फ़ेलिक्स, फ़ीलिक्स
  judy: जूडी
  # Made-up words, which keep these apart once the fillers are gone.
  बारेमें: का बारे में, बारे में
  चलरहा: चल रहा, खेल रहा
  रखदो: रखो दो, रखो दे
  वापसलो: वापस लो
  # A complaint asks for the opposite: "आवाज़ कम है" is not "आवाज़ कम करो".
  कमहै: कम है, बहुत कम, बहुत कम है, धीरे है, बहुत धीरे, बहुत धीरे है, कम आ रहा है, बहुत कम आ रहा है, धीरे आ रहा है
  तेज़है: तेज़ है, बहुत तेज़, बहुत तेज़ है, बहुत जल्दी, ज़्यादा है, बहुत ज़्यादा है, ज़्यादा तेज़ है, ज़ोर है, बहुत ज़ोर
  एकमिनट: एक मिनट, एक सेकंड, दो मिनट, दो सेकंड
  # With a card this plays it, and alone it means "never mind".
  जानेदो: जाओ दो
  मेरीओर: मेरा दिशा से, मेरा ओर से
  वरना: नहीं तो
  # After a verb, ना is "isn't it", and no denial.
  हैना: है ना
  ठीक हैना: ठीक है ना
  था हैना: था ना
  चला हैना: चला ना
  हुआ हैना: हुआ ना
  होगा हैना: होगा ना
  जाएगा हैना: जाएगा ना
  बनेगा हैना: बनेगा ना
  रहेगा हैना: रहेगा ना
  गया हैना: गया ना
  किया हैना: किया ना
  कटा हैना: कटा ना
  आया हैना: आया ना
  # More verbs that दो follows.
  काटा: काटा दो
  उड़: उड़ दो
  घुमा: घुमा दो
  फँस: फँस दो
  लौट: लौट दो
  चढ़ा: चढ़ा दो
  जड़: जड़ दो
  चिपका: चिपका दो
  टिका: टिका दो
  दाग: दाग दो
  पेल: पेल दो
  सरका: सरका दो
  खिसका: खिसका दो
  टपका: टपका दो
  धर: धर दो
  खपा: खपा दो
  निपटा: निपटा दो
  कुदा: कुदा दो
  मोड़: मोड़ दो
  टाल: टाल दो
  गिना: गिना दो
  चलने: चलने दो
  होने: होने दो
  जोड़ने: जोड़ने दो
  कटने: कटने दो
  उठाया: उठाया दो
  जीत: जीत दो
  बुझा: बुझा दो
  जवाब: जवाब दो
  मौका: मौका दो
  आइडिया: आइडिया दो
  रिव्यू: रिव्यू दो
  एनालिसिस: एनालिसिस दो
  फ़ीडबैक: फ़ीडबैक दो
  रिपोर्ट: रिपोर्ट दो
  ब्योरा: ब्योरा दो
  बचा: बचा दो
  लगाने: लगाने दो
  गिनने: गिनने दो
  समझने: समझने दो

fillers: प्लीज़, ज़रा, थोड़ा, थोड़ा सा, यार, भाई, अरे, जी, तो, भी, ही, अब, अभी, अच्छा, ओके, ठीक है, मुझे, दे, दे दो, लो,
  बताओ, बताओ दो, पढ़कर सुनाओ, पढ़ के सुनाओ, एक बार, एक काम करो, ऐसा करो, क्या आप, बताओ करो, ही सही, the, can you, हम्म, उम्म,
  hmm, um, umm, सुना दो, सुना दे
frames: क्या हम, क्या मैं, सकता है, सकता है क्या, चाहता है, फिर से, दोबारा, मेरे लिए, याद दिलाओ, भूल गया, मैं भूल गया,
  जानना है, इस समय, थोड़ी देर के लिए, अब से, आगे से, हो सके तो, सुनो, बोलो, माफ़ करना, सॉरी, वैसे, बेटा, डीलर, एक बात बताओ,
  ये बताओ, पहले ये बताओ, एक बात पूछूँ, मुझे जानना था, अच्छा सुनो, देखो, हाँ तो, तो फिर, मतलब, खैर, असल में, सच में, आख़िर,
  बाबा, बॉस, उस्ताद, दोस्त, मैडम, मेरे ख़याल से, मुझे लगता है, लगता है, कोई बात नहीं, है ना, जल्दी से, इस बार, इसमें,
  इस खेल में, ओहो
lead_ins: अच्छा
endings: प्लीज़

related:
  चलो: डालो, लगाओ, चलने
  तेज़: जल्दी
  उसने: "{name}"
  हिंट: सलाह
  बचा: बाकी
  बोलो: बोलता
  बढ़ाओ: ज़्यादा
  कम: घटाओ
  होगा: बनेगा, जाएगा
  खिलाड़ी: लोग
  गया: चुका
  दोबारा: दोहराओ
  सुनो: सुनना
  रुको: रोको, स्टॉप
  चैट: मैसेज
  कौनसा: कौन
  बेस्ट: बढ़िया
  रखो: रखदो
  वापस: वापसलो
  मेरा: मैं, मैंने, हम
  99: 33, 66
  मारो: मारता, जड़, चिपका, टिका, दाग, पेल, सरका, खिसका, टपका, धर, चेप, ठेल, ठूँस, दबा, झोंक, उछाल, लुढ़का
  निकालो: निकालता, खपा, निपटा, विदा, रवाना, कुर्बान, कुर्बानी, बलि, शहीद, खर्च, छुटकारा, छुड़ा, छुड़ाओ, ठिकाने, त्याग,
    न्योछावर, भेंट
  आज़मा: ट्राई
  मजबूरी: चारा, मजबूर, लाचारी, मजबूरन
  कटा: काटा, गँवाया, खोया, छीना, छिन
  सज़ा: पेनल्टी, जुर्माना, दंड
  फ़र्क: अंतर, तुलना, भेद
  उल्टा: घुमा, मोड़
  बच: बचूँ, बचाएगा
  रास्ता: तरीका, उपाय
  टिप्स: गुर, नुस्खा, जुगाड़, फ़ॉर्मूला, मंत्र, पैंतरा
  नियम: कायदे, कायदा, कानून
  मकसद: लक्ष्य, उद्देश्य
  ग़लती: चूक, गलतियों, कसूर
  रिव्यू: एनालिसिस, विश्लेषण, फ़ीडबैक
  उपलब्धियाँ: अचीवमेंट, ट्रॉफ़ी, मेडल, बैज, उपलब्धि, तमगे
  चैलेंज: चुनौती
  पहेली: पज़ल, पहेलियाँ
  प्रतिद्वंद्वी: राइवल, प्रतिद्वंद्वियों
  तस्वीर: फ़ोटो, फ़ेस, पिक्चर, चित्र, चेहरे, मूरत
  ज़रूरी: कंपलसरी, अनिवार्य, लाज़मी
  पार: लाँघ, लाँघने, फाँद, टाप
  वाह: शानदार, ज़बरदस्त, गज़ब, झकास, मस्त, धमाल, सुपर, नाइस, याहू, हुर्रे, लाजवाब, बेहतरीन, धाँसू, जबर, बिंदास, फाड़ू
  धत: उफ़, ओफ़्फ़ो, शिट, डैम, छी, लानत, सत्यानाश, हाय, ओहो, आह, अफ़सोस
  बर्बाद: चौपट, कबाड़ा, बंटाधार, लुट, डूब, गर्क, अनर्थ, तबाह, लोचा, पंगा, वाट
  मुसीबत: आफ़त, संकट, झमेला
  भगवान: प्रभु, अल्लाह, ख़ुदा, ईश्वर, गॉड, रब्बा
  किस्मत: नसीब, भाग्य, तकदीर, लक, मुकद्दर
  बेकार: बकवास, घटिया, फ़ालतू, वाहियात, रद्दी, कचरा, सड़े, सड़ा, बेतुका, बेहूदा
  बोरिंग: उबाऊ, पकाऊ
  बेवकूफ़: गधे, गधा, निकम्मे, पागल, उल्लू, मूर्ख, नालायक
  चीटिंग: बेईमानी, बेईमान, धोखा, चीटर, धांधली, घपला, हेराफेरी, मिलीभगत, रोंटी, फ़िक्स, धोखेबाज़, घोटाला, झोल, पक्षपात,
    तरफ़दारी
  चालाक: शातिर, सयानी, सयाना, होशियार, बदमाश, शैतान, दुष्ट, कमीना, कमीने, खुराफ़ाती, चतुर, धूर्त, उस्तादी
  मुश्किल: टफ़, टेढ़ा, नामुमकिन
  आसान: हलवा, आसानी
  कमज़ोर: अनाड़ी, कच्चे, कच्चा
  माफ़ी: क्षमा
  शुक्रिया: मेहरबानी, आभार, कृपा, आभारी
  कन्फ़्यूज़: उलझ, उलझन, चकरा, गड्डमड्ड
  दिमाग़: सिर, भेजे, खोपड़ी
  समझ: समझा, पल्ले
  सोच: सोचता, विचार, सोचूँ
  बराबर: बराबरी, टाई
  लीड: बढ़त
  आदमी: बंदा, बंदे
  उधार: मुफ़्त, फ़्री, एक्स्ट्रा
  इकट्ठे: इकट्ठा, जोड़ी
  चुपके: झाँक, चोरी, चुपचाप
  शुरू: शुरुआत, स्टार्टिंग, श्रीगणेश, बोहनी, आरंभ
  बहन: दीदी, सहेली, पत्नी, पति, बेटी, बेटे, पोते, पोती, भतीजे, भांजे
  दूर: फ़ासला, गैप, दूरी, कसर
slight: है, का, को, से, में, पर, ने, लिए, और, यह, वाला, सा, एक, करो, रहा, सकता, चाहता, दिया, हुआ, आप, फिर, बहुत, इतना, कोई,
  ऐसा, जाता, बिल्कुल, माफ़, यहाँ, डीलर, dealer, साहब, सर, sir, बेटा, जो, जब, वैसे, लेकिन, a, हैना, बॉस, मैडम, गुरु, जनाब,
  बाबा, रे, खैर, आख़िरकार, एकदम, वाकई, सचमुच, भला
suffixes: ो, ें, ना, ने, नी, ता, ती, ते, िए, ों, ा, ी, े, o, e, a, i, na, ne, ta, ti, te, iye, s
bot_names: Robin, Maya, Oscar, Felix, Judy
elsewhere: चाय, chai, खाना, khana, रोटी, roti, पानी, paani, दूध, doodh, सब्ज़ी, चीनी, नमक, दवाई, dawai, दरवाज़ा, darwaza,
  खिड़की, पंखा, pankha, लाइट, बत्ती, गैस, टीवी, tv, रेडियो, फ़िल्म, गाना, gaana, ख़बरें, अख़बार, फ़ोन, phone, रिमोट, चार्जर,
  चश्मा, चाबी, कुत्ता, बच्चे, मम्मी, mummy, पापा, papa, डॉक्टर, अस्पताल, गाड़ी, ट्रेन, बाज़ार, दुकान, स्कूल, दफ़्तर, शादी,
  बैंक, पैसे, रुपये, rupaye, बारिश, मौसम, mausam, क्रिकेट, cricket, लूडो, रमी, शतरंज, बजे, baje, किलो, साल, महीना, दाल, चावल,
  आलू, टमाटर, प्याज़, दही, नाश्ता, कुकर, बर्तन, फ़्रिज, रसोई, कपड़े, छत, कूलर, गीज़र, एसी, मोटर, टंकी, बिजली, झाड़ू, कूड़ा,
  छड़ी, चप्पल, तौलिया, कंबल, अलमारी, बटुआ, बैग, मोबाइल, होमवर्क, बिल्ली, कुत्ते, दादी, दादा, नानी, चाची, चाचा, मौसी, भाभी,
  बहू, आंटी, अंकल, मेहमान, कामवाली, पार्सल, बिल, ऑटो, ऑफ़िस, मंदिर, सीरियल, मच्छर, दवा, कुंडी, वाईफ़ाई, पड़ोस, बाल्टी, साबुन
denials: नहीं

switching:
  "on": "{thing} (चालू|शुरू) [करो] / {thing} (चालू रखो|chalu) / {thing} (वापस|फिर से) चालू [करो]"
  "off": "{thing} बंद [करो|रखो] / {thing} (हटाओ|नहीं चाहिए|ऑफ़|ऑफ़ करो)"

ranks:
  A: इक्का
  2: दुक्की
  3: तिक्की
  4: चौका
  5: पंजा
  6: छक्का
  7: सत्ता
  8: अट्ठा
  9: नहला
  10: दहला
  J: ग़ुलाम, जैक
  Q: बेगम, रानी, क्वीन
  K: बादशाह, राजा, किंग
suits:
  C: चिड़ी
  D: ईंट
  H: पान, लाल पान
  S: हुकुम, काला पान
card_name: "{suit} का {rank}"
also_spoken: जैक, रानी, क्वीन, राजा, किंग, बीच वाला, दुगना, जोड़ो, घटाओ

levels:
  easy: आसान, कमज़ोर
  medium: मीडियम
  hard: मुश्किल, एक्सपर्ट, expert
rule_sets:
  baazi: बाज़ी, बाज़ी क्लब
  playroom: प्लेरूम, प्ले रूम
  classic: क्लासिक
  five-card: पाँच पत्ती, फ़ाइव कार्ड

lists:
  rival: {nano: "नैनो, nano", turbo: "टर्बो, turbo", dynamo: "डायनमो, dynamo", servo: "सर्वो, servo", pixel: "पिक्सेल, pixel", radar: "रडार, radar", laser: "लेज़र, laser", omega: "ओमेगा, omega"}
  # The ranks by gender, for का and की, and by their numbers.
  he_card: {A: इक्का, 4: चौका, 5: पंजा, 6: छक्का, 7: सत्ता, 8: अट्ठा, 9: नहला, 10: दहला, J: "ग़ुलाम, जैक", K: "बादशाह, राजा, किंग"}
  she_card: {2: दुक्की, 3: तिक्की, Q: "बेगम, रानी, क्वीन"}
  number_card: {2: दो, 3: तीन, 4: चार, 5: पाँच, 6: छह, 7: सात, 8: आठ, 9: नौ, 10: दस}
  term:
    token: टोकन
    milestone: पड़ाव
    bust: पार, पार होना
    round: राउंड
    total: टोटल
    bot: बॉट
  phrase:
    good_game: बढ़िया गेम, अच्छा खेल, गुड गेम, good game, gg, badhiya game
    hello: नमस्ते, हेलो, हैलो, namaste, hello
    good_luck: गुड लक, शुभकामनाएँ, शुभकामनाएं, ऑल द बेस्ट, good luck, all the best
    well_played: बहुत ख़ूब, बहुत खूब, अच्छा खेले, well played, bahut khoob
    thank_you: शुक्रिया, धन्यवाद, थैंक यू, shukriya, dhanyavad, thank you
    one_moment: एक मिनट, ek minute, one moment
  action:
    help: मदद
    first card: पहला पत्ता
    second card: दूसरा पत्ता
    third card: तीसरा पत्ता
    fourth card: चौथा पत्ता
    fifth card: पाँचवाँ पत्ता
    total: टोटल
    hand: मेरे पत्ते, पत्ते, हाथ
    tokens: टोकन
    whose turn: किसकी बारी, बारी
    hint: हिंट
    repeat: फिर से बोलो, दोहराओ
    status: स्टेटस
    talk: बात करो, talk
    key help: बटन की मदद
    earlier: उससे पहले
    later: उसके बाद
    "yes": हाँ
    "no": नहीं
    undo: चाल वापस, अनडू
    table options: टेबल के ऑप्शन
    menu: मेनू
    quit: बाहर निकलो, क्विट
  language:
    en: अंग्रेज़ी
    es: स्पैनिश
    fr: फ़्रेंच
    hi: हिंदी

move:
  positions:
    1: पहला, पहले वाला, पहले नंबर, बायाँ, बाईं तरफ़, पत्ता नंबर एक
    2: दूसरा, पत्ता नंबर दो, second पत्ता, second वाला
    3: तीसरा, पत्ता नंबर तीन
    4: चौथा, चौथे, chautha, पत्ता नंबर चार
    5: पाँचवाँ, पाँचवें, paanchva, पत्ता नंबर पाँच
    middle: बीच वाला, बीच
    last: आख़िरी, दायाँ, दाईं तरफ़
  ways:
    plus: प्लस, जोड़ो, बढ़ाओ, ऊपर, ज़्यादा, जोड़ूँ
    minus: माइनस, घटाओ, कम, नीचे, घटाऊँ
    double: डबल, दुगना
    halve: आधा
    high: बड़ा
    low: छोटा
  picks:
    lowest: सबसे छोटा
    highest: सबसे बड़ा
    picture: तस्वीर वाला, फ़ोटो वाला, फ़ेस कार्ड, face card, picture card
    just_drawn: नया पत्ता, नया वाला, जो अभी उठाया, जो अभी मिला
    other: दूसरी तरह
    safest: सबसे सुरक्षित, सबसे सेफ़
  effects:
    skip: उसे स्किप करो, स्किप वाला, स्किप पत्ता
    reverse: रिवर्स, दिशा पलटो, दिशा बदलो
  card: पत्ता
  counted: पत्ता, टोकन, खिलाड़ी, लोग, बॉट, बार, चाल, राउंड
  verbs: चलो, डालो, लगाओ, रख दो, नीचे रखो, इस्तेमाल, चुनो
  aims: बनाओ, बनाता है, सीधे, पहुँचाओ, पर ले जाओ, तक ले जाओ, पर लाओ, पर ले आओ, par lao
  links: as
  # The words of a question are here too. With one of them, `telling` makes it "what if".
  padding: का, को, से, में, पर, और, वाला, करो, मेरा, मैं, यह, वह, यही, वही, टोटल, कुल, नंबर, मानो, तरह, लिए, हाँ, फिर, इस बार, स्कोर,
    चलूँ, करूँ, दूँ, कितना
  idioms:
    # "तैंतीस करो" names a total, and "इक्का ग्यारह करो" a choice.
    '(?<!\S)(1[4-9]|[2-9]\d) करो$': '\1 बनाओ'
    '^इक्का (से )?(1|11) बनाओ$|^इक्का (को|का) (1|11) बनाओ$': 'इक्का \2\4 चलो'
    # After a card's name, दो is "give".
    '^((\S+ का )?(?!दुक्की|पान|ईंट|चिडी|हुकुम)(इक्का|तिक्की|चौका|पंजा|छक्का|सत्ता|अट्ठा|नहला|दहला|गुलाम|बेगम|बादशाह)) 2$': '\1 चलो'
    # "The other king" and "one more king" name no place and no number. With कोई, they are asked about.
    '(?<!\S)(दूसरा|आखिरी|पहला|1 और) (वाला )?(?=(इक्का|दुक्की|तिक्की|चौका|पंजा|छक्का|सत्ता|अट्ठा|नहला|दहला|गुलाम|बेगम|बादशाह)(?!\S))': 'कोई '
    '(चलो|डालो) रहा है$|चलरहा है$': चलो

setup:
  bots: बॉट
  players: खिलाड़ी, लोग
  tokens: टोकन
  rising_only: सिर्फ़ चढ़ते हुए
  verbs: चलो, शुरू, नया, लगाओ, खिलाओ
  padding: गेम, ऑफ़लाइन, ख़िलाफ़, साथ, का, से, और, में, पर, को, वाला, लेवल, करो, नियम, मोड, हर, सबको, सब, रखो, मैं, मेरा,
    है, चाहिए, दोनों, बनाओ

rule_making:
  black: काला, काले, काली
  red: लाल
  pictures: तस्वीर वाले पत्ते, तस्वीर वाले, फ़ेस कार्ड
  like: जैसा, की तरह
  usual: पहले जैसा, सामान्य, नॉर्मल
  without: हटाओ, हटा दो, बिना, hatao
  over: पार, से ऊपर
  milestone: पड़ाव
  padding: का, को, से, में, पर, है, टोटल, हर, सब, सबको, खिलाड़ी, करो, करता, करे, दे, बारी, हाथ, मिला, रखो, शुरू, स्कोर, वाला, सकता
  also: और, लेकिन
  either: या
  only: सिर्फ़, बस
  denial: नहीं
  cards: पत्ता
  tokens: टोकन
  worth: कीमत, मानो, होगा, होता
  set: सीधे, बनाओ, बनाता, बनाती, बनाए, बनेगा, बनाएगा, बनाएगी, banata, banati, banaye, banayega
  plus: प्लस, जोड़ो, जोड़ता, जोड़े, जोड़ेगा, बढ़ाओ, jode
  minus: माइनस, घटाओ, घटाता, घटाती, घटाए, घटाएगा, कम, ghatata, ghatati, ghataye
  double: डबल
  halve: आधा
  nothing: कुछ नहीं, नहीं बदलता, नहीं बदलती
  skip: स्किप
  reverse: रिवर्स, दिशा उल्टा, दिशा बदलो, दिशा बदलता, दिशा बदलती, उल्टा, दिशा पलटे, दिशा पलटता, दिशा पलटती, दिशा पलटो
  choose: अगला चुनो, अगला चुनता, अगला चुनती, अगला खिलाड़ी चुनता, अगला खिलाड़ी चुनो, चुनो, चुनता, chunta
  say:
    - "{rank} ({1..20} जोड़ता है|{5..20,5} घटाता है|निन्यानबे बनाता है|डबल करता है|आधा करता है|कुछ नहीं करता|स्किप करता है|रिवर्स करता है|अगला चुनता है)"
    - "सबको {3..5} पत्ते"
    - "सबको {1..20} टोकन"

cues:
  additions: और, और फिर, उसके बाद
  reasons: लेकिन, क्योंकि, kyunki, kyonki, इसलिए, isliye, ताकि, taaki, वरना, नहीं तो
  alternatives: या, और, से बेहतर
  pointing: वही, यही, वह, यह
  following_on: और
  negations: नहीं, मत, ना, बिना, छोड़कर, रहने, बचाओ, बचा, रखो, सिवा, अलावा, रोको
  questions: क्या, कौन, कौनसा, क्यों, कैसे, कब, कहाँ, अगर, कितना, किसने, किसका, शायद
  supposing: अगर, मान लो, शायद
  past: चला, था, the, किया, गया, आया, टोकन, काश, मिला, मारा, ने
  # Not क्या, होगा or जाएगा alone: "जो होगा देखा जाएगा" asks nothing.
  telling: बताओ, सुना, क्या होगा, क्या आप, अगर, चलूँ, करूँ, दूँ, जोड़ूँ, घटाऊँ, कितना, चलो चाहिए, डालो चाहिए, करो चाहिए, कैसा,
    चल सकता, खेल सकता, डालो सकता, करो सकता, लगाओ सकता
  doubtful: आख़िरी, दायाँ, बायाँ, स्कोर, लो, दे, दे दो, ठीक है, मुझे, भाई, ही, तो, भी,
    अरे, जी, मेरे राजा, मेरी रानी, मेरी बेगम, दो और, एक और, दो दो, आधा दो, पान दो, पान बनाओ, हुकुम करो, दिल से, नहला दो, बीच में, do it, बनाता
  doubtful_alone: पहला, दूसरा, तीसरा, बीच, बड़ा, छोटा, ऊपर, नीचे, कम, ज़्यादा, रिवर्स, बढ़ाओ, करो, वाला, यह, वह, टोटल, और
  hedges: शायद, रखो, लगता है, दो और डालो, ऊपर चलो, नीचे चलो, नीचे डालो, पान लगाओ, चौका लगाओ, छक्का लगाओ, दूसरा लगाओ, दूसरा वाला लगाओ,
    दूसरा चलाओ, चलो बेगम
  corrections: नहीं, ना, ग़लत, अरे नहीं, सॉरी, मैंने कहा, मैंने बोला था, मेरा मतलब
  second_thoughts: नहीं, सॉरी, मतलब, की जगह, रुको, रहने दो, छोड़ो
