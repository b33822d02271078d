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
  शून्य: shunya, ज़ीरो, सिफ़र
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
  ग्यारह: ग्यारा, gyarah, gyara, giyarah, igyarah
  बारह: बारा, barah
  तेरह: terah
  चौदह: chaudah
  पन्द्रह: पंद्रह, pandrah
  सोलह: solah
  सत्रह: satrah
  अठारह: atharah
  उन्नीस: unnees
  बीस: bees
  बाईस: बाइस, baees
  पच्चीस: pachchees, pachees
  तीस: tees
  तैंतीस: तेंतीस, तेतीस, taintees, tentees, tetees, taitees, tainthees
  चालीस: chaalees
  पचास: pachaas
  छियासठ: छासठ, छयासठ, छियासट, chhiyasath, chhiyasat, chhiasath, chhasath, chhyasath
  सत्तर: sattar
  अस्सी: assi
  नब्बे: nabbe
  निन्यानबे: निन्यानवे, निन्नानवे, निनानवे, निन्नानबे, ninyanve, ninyanbe, ninnanve, ninyanave, ninnanbe
  सौ: sau
  डेढ़: dedh
  ढाई: dhai
  one: वन
  two: टू
  three: थ्री
  four: फ़ोर
  five: फ़ाइव
  six: सिक्स
  seven: सेवन, सेवेन
  eight: एट
  nine: नाइन
  ten: टेन
  eleven: इलेवन, इलेवेन
  twelve: ट्वेल्व
  thirty: थर्टी
  sixty: सिक्सटी
  ninety: नाइंटी, नाइनटी
  # Cards.
  इक्का: इक्के, इक्कों, एक्का, यक्का, ikka, ikke, ekka, ekke, ace, aces, ऐस, एस
  दुक्की: दुक्कियाँ, दुग्गी, दुक्का, दुक्के, दुड़ी, dukki, duggi, dukka, dukkiyan
  तिक्की: तिक्कियाँ, तिग्गी, टिक्की, तिक्का, तिड़ी, tikki, tiggi, tikkiyan
  चौका: चौके, चौकी, चौक्का, चौग्गा, chauka, chauke, chauki, chowka, choka, chouka
  पंजा: पंजे, पंजी, panja, panje, panji, punja
  छक्का: छक्के, छक्की, छग्गी, chhakka, chhakke, chhakki
  सत्ता: सत्ते, सत्ती, satta, satte, satti
  अट्ठा: अट्ठे, अट्ठी, अठ्ठा, अठ्ठे, अठ्ठी, अट्टा, attha, atthe, atthi
  नहला: नहले, नहली, नेहला, nehla, nahla, nehle, nahle, nahala, nehlaa
  दहला: दहले, दहली, देहला, दस्सा, दस्सी, dehla, dahla, dehle, dahle, dahala, dassi, dassa
  ग़ुलाम: ग़ुलामों, गुल्ला, gulaam, ghulaam, gulla, jack, jacks, जैक, जेक
  बेगम: बेगमें, begum, begam, रानी, रानियाँ, rani, queen, queens, क्वीन, बीबी, मेम
  बादशाह: बादशाहों, बादशा, badshah, badsha, baadshaah, राजा, राजे, raja, king, kings, किंग
  हुकुम: हुकम, हुक्म, hukum, hukam, hukm, spades, spade, स्पेड, स्पेड्स
  पान: paan, दिल, dil, hearts, heart, हार्ट, हार्ट्स
  ईंट: ईट, इंट, eent, eet, int, diamonds, diamond, डायमंड, डायमंड्स
  चिड़ी: चिड़िया, चिरी, chidi, chiri, chidiya, clubs, club, क्लब, क्लब्स
  पत्ता: पत्ते, पत्तों, पत्ती, पत्तियाँ, patta, patte, patton, patti, card, cards, कार्ड, कार्ड्स, कार्डों
  ताश: taash
  हाथ: haath, hand, हैंड
  गड्डी: gaddi, deck, डेक
  ढेर: ढेरी, dher, pile
  रंग: rang, suit, suits, सूट
  # Playing a card.
  चलो: चलिए, चलें, चलाओ, चलाइए, चलाएँ, चलना, चलाना, चलूँगा, चलूँगी, चलेंगे, chalo, chlo, chaliye, chalein,
    chalen, chalao, chalaiye, chalna, chalunga, chalungi, chalenge, खेलो, खेलिए, खेलें, खेलना, खेलनी, चलनी,
    खेलूँगा, खेलूँगी, खेलेंगे, khelo, kheliye, khelein, khelen, khelna, khelni, chalni, khelunga, khelungi,
    khelenge, play, प्ले, चलकर, खेलकर, डालकर, फेंककर, chalkar, chalke, khelkar, khelke, daalkar, daalke
  चल: chal, chl
  खेल: khel
  डालो: डाल, डालिए, डालें, डालना, डालूँगा, डालूँगी, daalo, daal, daaliye, daalna, daalunga, daalungi, फेंको, फेंक,
    फेंकिए, फेंकना, phenko, phenk, feko, fek, phenkiye, पटको, पटक, patak, गिराओ, गिरा, gira, girao, उतारो, उतार, utaar
  लगाओ: लगा, लगाइए, लगाना, lagao, laga, lagaiye
  चलूँ: खेलूँ, डालूँ, फेंकूँ, चलाऊँ, लगाऊँ, chalu, chalun, chaloon, khelu, khelun, daalu, daalun, phenku, feku, chalau
  चला: चली, चले, खेला, खेली, खेले, डाला, डाली, डाले, फेंका, फेंकी, फेंके, चलाया, chala, chali, chale, khela,
    kheli, khele, daala, daali, daale, phenka, feka, chalaya, played
  चलता: चलती, चलते, खेलता, खेलती, खेलते, डालता, डालती, डालते, chalta, chalti, chalte, khelta, khelti, khelte, daalta, daalti
  चलने: खेलने, डालने, फेंकने, चलाने, chalne, khelne, daalne
  चलेगा: चलेगी, खेलेगा, खेलेगी, chalega, chalegi, khelega, khelegi
  चाल: चालें, चालों, chaal, chaalein, move, moves, मूव
  बारी: baari, turn, टर्न, chance, चांस
  प्लस: plus
  माइनस: minus, subtract
  जोड़ो: जोड़, जोड़िए, जोड़ें, जोड़ना, जोड़कर, jodo, jod, jodiye, jodna, jodkar, jodke, add, ऐड, एड
  घटाओ: घटा, घटाइए, घटाएँ, घटाना, घटाकर, ghatao, ghata, ghataiye, ghatana, ghatakar, decrease
  बढ़ाओ: बढ़ा, बढ़ाइए, बढ़ाएँ, बढ़ाना, badhao, badha, badhaiye, badao, barhao, badhana, increase
  घटाऊँ: ghatau, ghataun
  जोड़ूँ: jodu, jodun
  डबल: दुगना, दुगुना, दोगुना, दूना, दुगनी, दुगने, double, dabal, dugna, duguna, doguna, dugana
  आधा: आधी, आधे, हाफ़, aadha, aadhi, aadhe, half, halve
  गुना: गुणा, guna
  भाग: bhaag, divide
  बनाओ: बना, बनाइए, बनाएँ, बनाना, banao, bana, banaiye, banana, make, create
  बनेगा: बनेंगे, बनेगी, बनता, बनते, banega, banenge, banta
  पहुँचाओ: पहुँचा, pahunchao, pahuncha
  पहुँचे: पहुँची, पहुँच, पहुँचेगा, pahunche, pahuche, pahunch, pahunchega
  पहुँचने: पहुँचना, pahunchne, pahuchne
  पहला: पहली, pehla, pahla, pehli, pahli, first, फ़र्स्ट, 1st
  दूसरा: दूसरी, दूसरे, दूसरों, doosra, doosri, doosre, 2nd
  तीसरा: तीसरी, तीसरे, teesra, teesri, teesre, third, थर्ड, 3rd
  आख़िरी: आख़री, आख़िर, अंतिम, aakhiri, aakhri, last, लास्ट
  बीच: beech, bich, middle, मिडिल
  बायाँ: बाएँ, बाईं, baayan, baayen, baaye, left, लेफ़्ट
  दायाँ: दाएँ, दाईं, दाहिना, दाहिने, daayan, daayen, daaye, right, राइट
  बड़ा: बड़ी, बड़े, bada, badi, bade, high, हाई
  छोटा: छोटी, छोटे, chhota, chhoti, chhote, low, short, शॉर्ट
  ऊपर: oopar, up
  नीचे: neeche, down
  वाला: वाली, वाले, waala, waali, waale
  मानो: मान, मानें, मानी, मानता, मानती, माननी, maani, maanta, maanti, मानकर, मानिए, गिनो, गिन, maano, maan, maankar, gino
  तरह: तौर, रूप, tarah, taur, roop
  जगह: बजाय, बजाए, बदले, jagah, bajaay, bajaye, badle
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
  था: थी, थे, tha, thi
  रहा: रही, रहे, raha, rahi, rahe, rha, rhi, rhe
  गया: गई, गए, गयी, gaya, gayi, gaye, gai, gya, gyi, gye
  चुका: चुकी, चुके, chuka, chuki, chuke
  हुआ: हुई, हुए, hua, hui, hue, huwa, huye
  होगा: होगी, होंगे, hoga, hogi, honge
  होता: होती, होते, hota, hoti, hote
  होने: होना, hone, hona
  जाएगा: जाएगी, जाएँगे, जाऊँगा, जाऊँगी, jayega, jaega, jayegi, jayenge, jaunga, jaungi
  जाओ: जा, जाइए, जाएँ, जाए, जाना, जाने, jao, ja, jaiye, jaye, jaana, jaane, go
  जाता: जाती, जाते, jaata, jaati, jaate
  आया: आई, आए, आयी, आ, आता, आती, आते, aaya, aayi, aaye, aa, aata, aati, aate, aai
  आओ: आइए, आना, aao, aaiye
  आएगा: आएगी, aayega, aayegi
  सकता: सकती, सकते, सकूँ, sakta, sakti, sakte, skta
  चाहिए: chahiye, chaiye, chahie
  चाहता: चाहती, चाहते, चाहूँगा, चाहूँगी, chahta, chahti, chahte, chahunga, chahungi
  करो: कर, करें, करिए, कीजिए, करना, करनी, करने, करके, करोगे, करेंगे, karo, kar, kr, kro, karein, karen, kare,
    kariye, kijiye, karna, karni, karne, karke, karoge, kardo, करदो
  करूँगा: करूँगी, karunga, karungi
  करूँ: karu, karun, kru
  करता: करती, करते, करेगा, करेगी, karta, karti, karte, krta, karega, karegi
  किया: किए, kiya, kiye
  दे: दीजिए, दें, देना, देता, देती, देते, दोगे, देंगे, दियो, देदो, de, dijiye, dein, dena, deta, deti, dete, doge, dedo
  दूँ: लूँ, du, doon, dun, lu, loon
  दिया: दी, दिए, लिया, ली, diya, di, diye, liya, li
  लो: ले, लीजिए, लें, लेना, लेनी, लेता, लेती, लेते, lo, le, lijiye, lena, leni, leta, leti, lete
  मैं: main, mai, i
  मैंने: maine, mene, meine
  मुझे: मुझको, हमें, हमको, mujhe, mujhko, muje, hamein, hume, humein
  मेरा: मेरी, मेरे, अपना, अपनी, अपने, हमारा, हमारी, हमारे, mera, meri, mere, apna, apni, apne, hamara, hamari, hamare, my
  हम: हमने, hum, ham, humne
  आप: तुम, तू, आपने, तुमने, तूने, आपको, तुम्हें, तुमसे, आपसे, aap, tum, tu, aapne, tumne, tune, aapko, tumhe, tumse, aapse
  आपका: आपकी, आपके, तुम्हारा, तुम्हारी, तुम्हारे, तेरा, तेरी, aapka, aapki, aapke, tumhara, tumhari, tumhare
  यह: ये, इस, इसे, इसको, इसका, इसकी, इसके, इसमें, इससे, इन, yeh, ye, iss, ise, isko, iska, iski, iske, isme, ismein, isse, this, it
  वह: वो, उस, उसे, उसको, उसका, उसकी, उसके, उससे, उन, उनके, woh, wo, us, use, usko, uska, uski, uske, usse, unke
  यही: yahi
  वही: wahi
  उसने: उन्होंने, इसने, usne, unhone
  यहाँ: इधर, yahan, yaha, idhar
  सब: सभी, सारे, सारा, सारी, सबका, सबके, सबकी, sab, sabhi, saare, saara, saari, sabka, sabke, sabki, all
  सबको: sabko
  सबसे: sabse
  कोई: किसी, कुछ, koi, kisi, kuch
  हर: har
  क्या: kya, kia, what, whats
  कौन: kaun, kon, koun, who, whos
  कौनसा: कौनसी, कौनसे, किस, kaunsa, kaunsi, kaunse, konsa, konsi, konse, kis, which
  सा: सी, sa, si
  किसका: किसकी, किसके, किसको, किसे, kiska, kiski, kiske, kisko, kise, whose
  किसने: kisne
  कितना: कितने, कितनी, kitna, kitne, kitni
  कैसे: kaise, kese, how
  कैसा: कैसी, kaisa, kaisi, kesa
  क्यों: क्यूँ, kyon, kyun, kyu, kyo, why
  कहाँ: किधर, kahan, kidhar, where
  कब: kab
  अगर: यदि, agar, if
  ऐसा: ऐसे, ऐसी, aisa, aise, aisi
  इतना: इतनी, इतने, itna, itni, itne
  हाँ: हा, हाँजी, haan, ha, han, haa, hanji, haanji, yes, yeah, yep, यस
  नहीं: नही, nahi, nahin, nhi, nahee, no, nope, not, नो
  मत: mat, dont
  ना: न, na
  बिना: बगैर, bina
  जी: ji
  ठीक: theek, thik, tik
  ओके: ok, okay, okk
  अच्छा: achha, accha, acchha, achcha
  बढ़िया: अच्छी, अच्छे, बेहतर, badhiya, badiya, achhi, acchi, achhe, behtar, good, गुड
  बेस्ट: best
  सही: sahi, correct
  ग़लत: galat, wrong, रॉन्ग
  ग़लती: ग़लतियाँ, galti, galtiyan, mistake, mistakes
  बिल्कुल: बिलकुल, ज़रूर, पक्का, bilkul, zaroor, pakka, sure
  प्लीज़: कृपया, please, pls, plz, kripya, kripaya
  ज़रा: zara
  थोड़ा: थोड़ी, थोड़े, thoda, thodi, thode, thora
  बहुत: काफ़ी, bahut, bohot, bahot, bhot, bohut, kaafi
  ज़्यादा: अधिक, जादा, zyada, jyada, zada, jaada, ziyada
  कम: kam, less
  यार: yaar, yr
  भाई: भैया, भई, bhai, bhaiya, bro
  अरे: अरी, ओह, उफ़, arre, arey, oh, uff
  माफ़: सॉरी, maaf, sorry
  अब: ab, now
  अभी: फ़िलहाल, abhi, filhaal
  फिर: phir
  दोबारा: दुबारा, dobara, dubara, again, फिरसे, phirse
  दोहराओ: दोहरा, दोहराइए, दोहराना, dohrao, dohra, dohraiye, repeat, रिपीट
  बार: baar
  बारे: baare
  बाद: baad, later
  पहले: pehle, pahle, earlier
  आगे: aage
  पीछे: peechhe, back, बैक
  वापस: वापिस, waapas, waapis
  अगला: अगली, अगले, agla, agli, agle, next, नेक्स्ट
  पिछला: पिछली, पिछले, pichhla, pichhli, pichhle, previous
  नया: नई, नए, नयी, naya, nayi, naye, nai, new, न्यू
  पुराना: पुरानी, पुराने, purana, purani, purane, old
  अधूरा: अधूरे, अधूरी, adhoora, adhoore
  पूरा: पूरी, पूरे, poora, poori, poore, full, फ़ुल
  सिर्फ़: केवल, sirf, keval, only
  हमेशा: hamesha, always
  कभी: kabhi
  साथ: saath
  ख़िलाफ़: विरुद्ध, khilaaf, against, vs
  पास: paas, pass
  दूर: door
  बाहर: baahar, bahar
  बचा: बची, बचे, बचता, बचते, bacha, bachi, bache
  बचाओ: बचाकर, बचाना, bachao, bachakar, bachana
  बाकी: baaki
  # Speaking and hearing.
  बोलो: बोल, बोलिए, बोलें, बोलना, बोलने, बोलोगे, बोलेंगे, bolo, bol, boliye, bolna, bolne, bologe, speak
  कहो: कह, कहिए, कहें, कहना, कहने, kaho, keh, kahiye, kehna
  बोला: बोली, बोले, कहा, कही, bola, boli, bole, kaha
  बोलता: बोलती, बोलते, कहते, bolta, bolti, bolte, kehte
  बोलूँ: कहूँ, bolu, bolun, kahu
  बताओ: बता, बताइए, बताएँ, बताना, बताने, बताया, बताओगे, बताएँगे, batao, bata, btao, bataiye, batana, bataya, bataoge,
    सुनाओ, सुना, सुनाइए, सुनाना, sunao, suna, sunaiye, sunana, दिखाओ, दिखा, दिखाइए, dikhao, dikha,
    पढ़ो, पढ़, पढ़िए, पढ़ना, पढ़कर, padho, padh, padhiye, padhna, padhkar, padhke, tell, show, read
  सुनो: सुन, सुनिए, सुनें, suno, sun, suniye
  सुनना: सुनने, सुननी, sunna, sunne, sunni, listening
  सुनाई: sunai, sunayi
  समझाओ: समझा, समझाइए, समझाना, samjhao, samjha, samjhaiye, samjhana, explain
  समझ: समझी, समझे, समझो, समझते, samajh, samaj, samjh, samjhi, samjhe, samjho
  सिखाओ: सिखा, सिखाइए, सीखना, सीखें, सीखो, sikhao, sikha, sikhaiye, seekhna
  पूछो: पूछ, पूछिए, पूछना, पूछा, पूछें, poochho, poochh, poochhna, poochha, poochhiye
  पता: मालूम, pata, maloom, malum
  याद: yaad
  भूल: भूला, भूली, bhool, bhoola
  मतलब: अर्थ, matlab, mtlb, meaning
  बात: बातें, baat, baatein
  आवाज़: आवाज़ें, आवाज़ों, aawaaz, aawaazein, voice, वॉइस, वॉयस
  वॉल्यूम: वोल्यूम, volume
  स्पीड: रफ़्तार, गति, रेट, speed, raftaar, gati, rate
  तेज़: तेज़ी, फ़ास्ट, tez, tezi, fast, faster
  जल्दी: फटाफट, jaldi, fatafat
  धीरे: धीमा, धीमी, धीमे, आहिस्ता, स्लो, dheere, dheema, dheemi, dheeme, aahista, slow, slower, slowly
  ज़ोर: ऊँचा, ऊँची, zor, ooncha, oonchi, loud, louder
  साउंड: sound, sounds, साउंड्स, ध्वनि, बीप, beep, घंटी
  इफ़ेक्ट: इफ़ेक्ट्स, effect, effects
  चुप: ख़ामोश, शांत, chup, khamosh, shaant, quiet
  बस: bas
  रुको: रुक, रुकिए, रुकना, रुकें, ठहरो, ठहरिए, ठहर, ruko, ruk, rukiye, rukna, thehro, thahro
  रोको: रोक, रोकिए, रोकें, रोकना, roko, rok, rokiye
  स्टॉप: stop
  पॉज़: pause, wait, वेट, होल्ड, hold
  ब्रेक: break
  मिनट: मिनिट, पल, minute, minutes, min, minat, pal
  सेकंड: सेकेंड, second, seconds, sec
  समय: टाइम, वक़्त, samay, time, waqt
  देर: der
  # The game and the program.
  गेम: गेम्स, मैच, game, games, gem, match
  बाज़ी: baazi, बाज़ियाँ
  टोटल: कुल, योग, total, kul, गिनती, ginti, count, काउंट
  टोकन: टोकन्स, टोकनों, token, tokens, tokan, लाइफ़, life, lives
  स्कोर: score, पॉइंट, पॉइंट्स, points, point, अंक
  नंबर: संख्या, number
  राउंड: दौर, round, rounds, daur
  पड़ाव: माइलस्टोन, padaav, padao, parav, milestone, milestones, टारगेट, target
  पार: paar, बस्ट, bust, क्रॉस, cross, ओवर, over
  दिशा: disha, direction, डायरेक्शन, तरफ़, taraf, क्रम, ऑर्डर, order
  उल्टा: उल्टी, उलटा, उलटी, उल्टे, उलटो, पलटो, पलट, पलटता, पलटती, पलटी, रिवर्स, ulta, ulti, palto, palat, palatta, reverse
  सीधा: सीधी, सीधे, seedha, seedhi, seedhe
  स्किप: skip
  छोड़ो: छोड़, छोड़िए, छोड़ें, छोड़ना, छोड़नी, छोड़कर, chhodo, chhod, chhoro, chhodiye, chhodna, chhodni, leave
  छोड़ा: छोड़ी, chhoda
  जीत: जीता, जीती, जीते, जीतता, जीतते, जीतना, जीतने, जीतूँ, जीतें, जीतेगा, jeet, jeeta, jeeti, jeete, jeetne, jeetna, jeetta, jeette, jeetu, winning, win
  हार: हारा, हारी, हारे, हारता, हारते, haar, haara, haari, haare
  लीड: lead
  आउट: out
  कटा: कट, कटे, कटेगा, कटेंगे, कटता, कटते, kata, kat, kate, katega, katenge, katta
  निकला: निकल, निकले, निकली, nikla, nikal, nikle, nikli
  निकालो: निकाल, निकालिए, निकालें, निकालना, nikaalo, nikaal, nikaaliye, kick, किक
  निकलो: निकलें, निकलिए, निकलना, niklo, nikalna
  हटाओ: हटा, हटाइए, हटाएँ, हटाना, hatao, hata, hataiye, hatana, remove, रिमूव
  मिटाओ: मिटा, मिटाइए, मिटाएँ, मिटाना, डिलीट, mitao, mita, delete
  बदलो: बदल, बदलिए, बदलें, बदलना, बदलनी, चेंज, badlo, badal, badliye, badalna, badalni, change, switch
  रखो: रख, रखिए, रखें, रखना, rakho, rakh, rakhiye, rakhna, rakhein
  रहने: rehne, rahne
  रहेगा: रहेगी, rahega, rahegi
  खोलो: खोल, खोलिए, खोलें, खोलना, ओपन, kholo, khol, kholiye, open
  खुला: खुली, खुले, khula, khuli, khule
  देखो: देख, देखना, देखने, देखें, देखूँगा, देखूँगी, dekho, dekh, dekhna, dekhne, dekhunga, dekhungi, watch
  ढूँढो: ढूँढ, ढूँढ़िए, ढूँढें, खोजो, खोज, dhoondho, dhoondh, dhundo, khojo, find
  भेजो: भेज, भेजिए, भेजें, भेजना, bhejo, bhej, bhejiye, bhejna, send
  लिखो: लिख, लिखिए, लिखें, लिखना, likho, likh, likhiye, likhna
  लिखा: likha
  मिला: मिली, मिले, मिल, मिलता, मिलते, मिलेगा, mila, mili, mile, mil, milta, milte, milega
  उठाया: उठा, खींचा, uthaya, utha
  चुनो: चुन, चुनिए, चुनें, चुनूँ, chuno, chun
  सोच: सोचने, सोचना, soch, sochne
  लगता: लग, लगती, लगते, lagta, lag, lagti
  शुरू: स्टार्ट, shuru, suru, start
  जारी: कंटिन्यू, jaari, continue, resume, रिज़्यूम
  चालू: ऑन, chaalu, on, enable
  बंद: band, bandh, off, close, disable
  ख़त्म: ख़तम, समाप्त, khatm, khatam, end, एंड
  रद्द: कैंसल, कैंसिल, radd, cancel
  अनडू: अंडू, undo
  सेव: save, saved, सेव्ड
  क्विट: एग्ज़िट, quit, exit
  रिज़ाइन: resign, सरेंडर, surrender
  हिंट: hint, hints, इशारा, ishara, संकेत
  सलाह: सुझाव, राय, सुझाओ, salah, sujhav, sujhao, suggest, suggestion, सजेस्ट, advice
  टिप्स: टिप, tips, tip, तरकीब, ट्रिक, trick, tricks, रणनीति, strategy, स्ट्रैटेजी
  सेफ़: सुरक्षित, safe, surakshit
  ख़तरा: ख़तरे, ख़तरनाक, रिस्क, khatra, khatre, risk, risky
  नुकसान: nuksaan
  वजह: कारण, wajah, kaaran, reason
  हाल: स्थिति, हालत, स्टेटस, haal, sthiti, status, situation, position, पोज़िशन
  मदद: हेल्प, सहायता, madad, help, sahayata
  नियम: नियमों, रूल, रूल्स, niyam, niyamon, rules, rule
  काम: kaam
  कीमत: वैल्यू, keemat, value
  कमांड: कमांड्स, command, commands
  बटन: कीज़, कुंजी, कुंजियाँ, button, buttons, key, keys
  कीबोर्ड: keyboard
  शॉर्टकट: shortcut, shortcuts, लॉन्चर, launcher, आइकन, icon
  डेस्कटॉप: desktop
  ऑप्शन: विकल्प, option, options
  लिस्ट: सूची, list
  आँकड़े: आंकड़ा, स्टैट्स, रिकॉर्ड, aankde, stats, statistics, record
  रिव्यू: समीक्षा, review
  खिलाड़ी: खिलाड़ियों, प्लेयर, प्लेयर्स, khiladi, khiladiyon, khilari, player, players
  लोग: लोगों, log, logon
  दोस्त: दोस्तों, dost, doston, friend, friends, फ़्रेंड
  बॉट: बॉट्स, बोट, बॉटों, रोबोट, कंप्यूटर, विरोधी, bot, bots, robot, computer, opponent, opponents
  अकेले: अकेला, अकेली, akele, akela
  आसान: ईज़ी, सरल, aasaan, easy, saral
  मीडियम: मध्यम, medium, madhyam
  मुश्किल: कठिन, हार्ड, तगड़े, तगड़ा, mushkil, kathin, hard, difficult
  लेवल: स्तर, level
  प्लेरूम: playroom
  क्लासिक: classic
  फ़ैमिली: family, परिवार, parivaar
  घर: ghar
  फ़ाइल: file
  मेनू: मेन्यू, menu
  सेटिंग: सेटिंग्स, setting, settings
  सेट: set
  ट्यूटोरियल: टुटोरियल, tutorial
  सबक: पाठ, लेसन, sabak, paath, lesson, lessons
  ऐप: एप, प्रोग्राम, app, program
  माइक: माइक्रोफ़ोन, mic, mike, microphone
  स्पीकर: speaker, speakers
  हेडफ़ोन: हेडफ़ोन्स, ईयरफ़ोन, headphone, headphones, earphone, earphones
  जाँचो: जाँच, जाँचें, जाँचिए, चेक, टेस्ट, jaancho, jaanch, check, test
  पहचान: pehchaan, pahchaan, recognition
  सुधारो: सुधार, सुधारें, सुधारिए, sudhaaro, improve
  डाउनलोड: download, इंस्टॉल, install
  मॉडल: model
  भाषा: भाषाएँ, लैंग्वेज, bhasha, language
  हिंदी: hindi
  अंग्रेज़ी: इंग्लिश, angrezi, english
  स्पैनिश: स्पेनिश, spanish
  फ़्रेंच: फ़्रांसीसी, french
  नैचुरल: नेचुरल, natural, असली, asli, इंसान, इंसानी, insaan, insaani
  सिस्टम: system
  रीसेट: reset
  नॉर्मल: सामान्य, normal
  संक्षेप: ब्रीफ़, संक्षिप्त, sankshep, brief
  विस्तार: डिटेल, vistaar, detail, details
  मोड: mode
  कन्फ़र्म: कन्फ़र्मेशन, पुष्टि, confirm, confirmation
  शक: shak, डाउट, doubt
  चेतावनी: वॉर्निंग, chetavani, warning, warnings, warn
  कोच: कोचिंग, coach, coaching
  वेक: wake
  वर्ड: शब्द, word, shabd
  स्क्रीन: screen
  रीडर: reader
  टेक्स्ट: text
  टाइपिंग: टाइप, typing, type
  इको: echo
  क्विक: quick
  नाम: naam, name
  सर्वर: server
  लोकल: local
  नेटवर्क: network
  ऑनलाइन: online, इंटरनेट, internet
  ऑफ़लाइन: offline
  टेबल: मेज़, टेबलें, रूम, table, tables, mez, room
  होस्ट: मेज़बान, host
  जॉइन: ज्वाइन, जुड़ो, जुड़ें, जुड़ना, जुड़िए, join, judo, judna
  शामिल: shaamil
  कोड: code
  स्पेलिंग: स्पेल, हिज्जे, spelling, spell
  एड्रेस: address, लिंक, link
  चैट: chat
  मैसेज: संदेश, मेसेज, message, messages, msg, sandesh
  हिस्ट्री: history
  म्यूट: mute
  अनम्यूट: unmute
  लॉक: ताला, lock, taala
  अनलॉक: unlock
  प्राइवेट: निजी, private
  पब्लिक: public
  सीट: seat
  बिठाओ: बिठा, बैठाओ, बैठा, bithao, bitha, baithao, baitha
  तैयार: रेडी, taiyaar, tayyar, ready
  टाइमर: timer
  लिमिट: सीमा, limit
  रीमैच: rematch
  रैंकिंग: स्टैंडिंग, लीडरबोर्ड, ranking, standings, leaderboard
  नमस्ते: नमस्कार, हेलो, हैलो, हलो, हाय, namaste, namaskar, hello, helo, hey
  शुक्रिया: धन्यवाद, थैंक्स, थैंक्यू, थैंक, shukriya, dhanyavaad, dhanyavad, thanks, thank, thx
  अलविदा: बाय, टाटा, alvida, bye, goodbye, tata
  आज: aaj
  कल: kal
  # Less common words of the templates.
  ज़रूरत: zaroorat
  जानता: जानती, jaanta, jaanti
  जानना: jaanna
  जो: jo
  जब: jab
  जहाँ: jahaan
  वहीं: wahin
  मर्ज़ी: marzi
  फ़र्क: farak, fark
  पड़ता: padta
  पड़ा: पड़े, pada, pade
  पड़ेगा: padega
  सवाल: sawaal, question
  ध्यान: dhyaan
  रहो: रहिए, raho, rahiye
  रह: reh, rah
  बढ़ो: बढ़िए, बढ़ें, badho, badhiye, badhein
  बढ़: badh
  पाया: पाई, paaya, paayi
  इस्तेमाल: यूज़, istemaal
  फँस: अटक, phans, phas, atak
  तरीका: तरीके, tareeka, tareeke
  दबाऊँ: dabau
  दिलाओ: दिला, dilao, dila
  मकसद: maksad
  ख़ास: स्पेशल, khaas, special
  बनाने: banane
  बन: ban
  बनाई: बनाया, banayi, banaya
  अलग: alag
  फ़ायदा: fayda, faayda
  जोड़ता: जोड़ती, जुड़ता, जुड़ते, बढ़ाता, बढ़ता, jodta, jodti, judta, judte, badhta
  हिसाब: hisaab
  इंतज़ार: intezaar, intzaar
  मन: man, mann
  भर: bhar
  ख़राब: kharaab
  दिक्कत: गड़बड़, प्रॉब्लम, dikkat, gadbad, problem
  लाओ: ला, lao, laao
  काश: kaash
  मारो: मार, ठोको, ठोक, maaro, maar, thoko, thok
  मारा: मारे, maara, maare
  आने: aane
  अलावा: सिवा, alaawa, siwa
  माँगा: maanga
  उठाओ: uthao
  उठाने: uthane
  तीनों: teeno, teenon
  दोनों: dono, donon
  घूम: ghoom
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
  सुनूँगा: सुनूँगी, sununga, sunungi
  आराम: aaraam
  हल्की: halki
  चिल्लाओ: चीखो, chillao
  परसेंट: प्रतिशत, percent
  लड़की: औरत, महिला, ladki, aurat, female
  आदमी: लड़के, aadmi, ladke, male
  पसंद: pasand
  जैसी: जैसा, जैसे, jaisi, jaisa, jaise
  बदलकर: badalkar
  लंबी: लंबा, lambi, lamba
  लगाते: lagate
  लगाए: लगाया, लगे, पहने, पहन, lagaye, lagaya, lage, pehne, pehen
  मुझसे: mujhse
  तभी: tabhi
  कटने: katne
  टोको: टोकना, toko, tokna
  ख़ुद: khud
  चढ़ते: chadhte
  शायद: shaayad, maybe
  लेकिन: lekin
  बाँटो: बाँट, baanto, baant, deal
  हटो: hato
  सके: sake
  लाल: laal
  काला: kaala
  साढ़े: saadhe
  वैसे: waise

# दो is also "two", so each verb that it can follow is listed with it.
synonyms:
  "100": सौ
  "150": डेढ़ सौ
  "250": ढाई सौ
  "350": साढ़े तीन सौ
  चलो: चल, चल दो, खेल दो, चला दो, चला दे, खेल दे, खेल लो, चलता है, चलता दे, चलो है, चलो चाहता है, चल रहा है मैं,
    चलो करो, चलो करो दो, चल दे है, खेल दे है, खेल लो है
  डालो: डालो दो, डालो दे है, डालो है, डालो रहा है
  चलूँ: चल दूँ, खेल दूँ, डालो दूँ, चला दूँ, चलो चाहिए, डालो चाहिए
  करो: करो दो, करो है
  करूँ: करो दूँ, करो चाहिए
  लगाओ: लगाओ दो
  जोड़ो: जोड़ो दो
  घटाओ: घटाओ दो
  बढ़ाओ: बढ़ाओ दो
  बनाओ: बनाओ दो
  पहुँचाओ: पहुँचाओ दो
  बोलो: बोलो दो, कहो, कहो दो, बोला करो
  समझाओ: समझाओ दो
  सिखाओ: सिखाओ दो
  दोहराओ: दोहराओ दो
  रोको: रोको दो
  रुको: रुको जाओ
  छोड़ो: छोड़ो दो
  निकालो: निकालो दो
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
  रहने: रहने दो, जाओ दो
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

fillers: प्लीज़, ज़रा, थोड़ा, थोड़ा सा, यार, भाई, अरे, जी, तो, भी, ही, अब, अभी, अच्छा, ओके, ठीक है, मुझे, दे, दे दो, लो,
  बताओ, बताओ दो, पढ़कर सुनाओ, पढ़ के सुनाओ, एक बार, एक काम करो, ऐसा करो, क्या आप, बताओ करो, ही सही, the, can you, हम्म, उम्म, hmm, um, umm
frames: क्या हम, क्या मैं, सकता है, सकता है क्या, चाहता है, फिर से, दोबारा, मेरे लिए, याद दिलाओ, भूल गया, मैं भूल गया,
  जानना है, इस समय, थोड़ी देर के लिए, अब से, आगे से, हो सके तो, सुनो, बोलो, माफ़ करना, सॉरी, वैसे, बेटा, डीलर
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
slight: है, का, को, से, में, पर, ने, लिए, और, यह, वाला, सा, एक, करो, रहा, सकता, चाहता, दिया, हुआ, आप, फिर,
  बहुत, इतना, कोई, ऐसा, जाता, बिल्कुल, माफ़, यहाँ, डीलर, dealer, साहब, सर, sir, बेटा, जो, जब, वैसे, लेकिन, a
suffixes: ो, ें, ना, ने, नी, ता, ती, ते, िए, ों, ा, ी, े, o, e, a, i, na, ne, ta, ti, te, iye, s
bot_names: Robin, Maya, Oscar, Felix, Judy
elsewhere: चाय, chai, खाना, khana, रोटी, roti, पानी, paani, दूध, doodh, सब्ज़ी, चीनी, नमक, दवाई, dawai, दरवाज़ा, darwaza,
  खिड़की, पंखा, pankha, लाइट, बत्ती, गैस, टीवी, tv, रेडियो, फ़िल्म, गाना, gaana, ख़बरें, अख़बार, फ़ोन, phone, रिमोट, चार्जर, चश्मा,
  चाबी, कुत्ता, बच्चे, मम्मी, mummy, पापा, papa, डॉक्टर, अस्पताल, गाड़ी, ट्रेन, बाज़ार, दुकान, स्कूल, दफ़्तर, शादी, बैंक, पैसे,
  रुपये, rupaye, बारिश, मौसम, mausam, क्रिकेट, cricket, लूडो, रमी, शतरंज, बजे, baje, किलो, साल, महीना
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
    other: दूसरी तरह, उल्टा वाला
    safest: सबसे सुरक्षित, सबसे सेफ़
  effects:
    skip: उसे स्किप करो, स्किप वाला, स्किप पत्ता
    reverse: रिवर्स, दिशा पलटो, दिशा बदलो
  card: पत्ता
  counted: पत्ता, टोकन, खिलाड़ी, लोग, बॉट, बार, चाल, राउंड
  verbs: चलो, डालो, लगाओ, रख दो, नीचे रखो, इस्तेमाल, चुनो
  aims: बनाओ, सीधे, पहुँचाओ, पर ले जाओ, तक ले जाओ, पर लाओ, पर ले आओ, par lao
  links: as
  # The words of a question are here too. With one of them, `telling` makes it "what if".
  padding: का, को, से, में, पर, और, वाला, करो, मेरा, मैं, यह, वह, यही, वही, टोटल, नंबर, मानो, तरह, लिए, हाँ, फिर, इस बार, स्कोर,
    चलूँ, करूँ, दूँ, अगर, क्या, होगा, कितना, बनेगा, हो जाएगा
  idioms:
    # "तैंतीस करो" names a total, and "इक्का ग्यारह करो" a choice.
    '(?<!\S)(1[4-9]|[2-9]\d) करो$': '\1 बनाओ'
    '^इक्का (से )?(1|11) बनाओ$|^इक्का (को|का) (1|11) बनाओ$': 'इक्का \2\4 चलो'
    # After a card's name, दो is "give".
    '^((\S+ का )?(?!दुक्की|पान|ईंट|चिडी|हुकुम)(इक्का|तिक्की|चौका|पंजा|छक्का|सत्ता|अट्ठा|नहला|दहला|गुलाम|बेगम|बादशाह)) 2$': '\1 चलो'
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
  padding: का, को, से, में, पर, है, टोटल, हर, सब, सबको, खिलाड़ी, करो, करता, करे, दे, बारी, हाथ, मिला, रखो, शुरू, स्कोर, वाला, सकता
  also: और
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
  reverse: रिवर्स, दिशा उल्टा, दिशा बदलो, दिशा बदलता, दिशा बदलती, उल्टा
  choose: अगला चुनो, अगला चुनता, अगला चुनती, अगला खिलाड़ी चुनता, अगला खिलाड़ी चुनो, चुनो, चुनता, chunta
  say:
    - "{rank} ({1..20} जोड़ता है|{5..20,5} घटाता है|निन्यानबे बनाता है|डबल करता है|आधा करता है|कुछ नहीं करता|स्किप करता है|रिवर्स करता है|अगला चुनता है)"
    - "सबको {3..5} पत्ते"
    - "सबको {1..20} टोकन"

cues:
  additions: और, और फिर, उसके बाद
  reasons: लेकिन, क्योंकि, kyunki, kyonki, इसलिए, isliye, ताकि, taaki
  alternatives: या, और, से बेहतर
  pointing: वही, यही, वह, यह
  following_on: और
  negations: नहीं, मत, ना, बिना, छोड़कर, रहने, बचाओ, बचा, रखो, सिवा, अलावा, रोको
  questions: क्या, कौन, कौनसा, क्यों, कैसे, कब, कहाँ, अगर, कितना, किसने, किसका, शायद
  supposing: अगर, मान लो, शायद
  past: चला, था, the, किया, गया, आया, टोकन, काश, मिला, मारा, ने
  telling: बताओ, क्या, अगर, चलूँ, करूँ, दूँ, जोड़ूँ, घटाऊँ, होगा, कितना, बनेगा, जाएगा, चाहिए, कैसा, सकता, मान लो, रहेगा
  doubtful: आख़िरी, दायाँ, बायाँ, स्कोर, लो, दे, दे दो, ठीक है, मुझे, भाई, ही, तो, भी,
    अरे, जी, मेरे राजा, मेरी रानी, मेरी बेगम, दो और, एक और, दो दो, आधा दो, पान दो, पान बनाओ, हुकुम करो, दिल से, नहला दो, बीच में, do it
  doubtful_alone: पहला, दूसरा, तीसरा, बीच, बड़ा, छोटा, ऊपर, नीचे, कम, ज़्यादा, रिवर्स, बढ़ाओ, करो, वाला, यह, वह, टोटल, और
  hedges: शायद, रखो, लगता है, दो और डालो, ऊपर चलो, नीचे चलो, नीचे डालो, पान लगाओ, चौका लगाओ, छक्का लगाओ, दूसरा लगाओ, दूसरा वाला लगाओ,
    दूसरा चलाओ, चलो बेगम
  corrections: नहीं, ना, ग़लत, अरे नहीं, सॉरी, मैंने कहा, मैंने बोला था, मेरा मतलब
  second_thoughts: नहीं, सॉरी, मतलब, की जगह, रुको, रहने दो, छोड़ो
