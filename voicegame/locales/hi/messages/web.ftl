### The page. Buttons and headings are on a phone's screen, so keep them short.

## The first screen

web-title = निन्यानबे
web-tagline = ताश का खेल: बोलकर, छूकर या कीबोर्ड से खेलिए।
web-needs-script = इस गेम को JavaScript चाहिए। इस पेज के लिए उसे चालू करके पेज रीलोड कीजिए।
web-start = शुरू करें

## Headings

web-heading =
    { $place ->
        [puzzle] पहेली
        [lesson] ट्यूटोरियल
        [online] ऑनलाइन टेबल
       *[other] निन्यानबे
    }
web-won =
    { $own ->
        [yes] आपकी जीत!
       *[no] { $name } की जीत
    }
web-paused = गेम रुका है
web-players = खिलाड़ी
web-table = टेबल
web-news = ताज़ा बात
web-choices = ऑप्शन
web-hand = आपके पत्ते

## Buttons. Five of them share a row 320 pixels wide.

web-hint = हिंट
web-repeat = फिर से
web-menu = मेनू
web-microphone = माइक
web-talk = बोलें
web-command = कमांड
web-placeholder = कमांड लिखिए या बोलिए
web-send = भेजें
web-transcript = पूरी बातचीत

## The table

web-you = आप
web-corner =
    { $rank ->
        [ace] A
        [jack] J
        [queen] Q
        [king] K
       *[other] { $number }
    }
web-card = { $card }, { $effect }
web-total =
    { $distance ->
        [0] टोटल { $total }।
       *[other] टोटल { $total }। { $milestone } में { $distance } कम।
    }
web-way = { $milestone } में { $distance } कम
web-last-card =
    { $own ->
        [yes] पिछली चाल आपकी: { $card }।
       *[no] पिछली चाल { $name } की: { $card }।
    }
web-no-last-card = इस राउंड में अभी कोई पत्ता नहीं चला गया।
web-round = राउंड { $round }
web-direction =
    { $reversed ->
        [yes] राउंड { $round }। बारी उल्टे क्रम में घूम रही है।
       *[no] राउंड { $round }। बारी लिस्ट के क्रम में घूम रही है।
    }
web-seat =
    { $name }: { $tokens ->
        [0] आउट।
       *[other] { $tokens } टोकन।
    } { $turn ->
        [yes] बारी है।
       *[no] {""}
    } { $note ->
        [away] यहाँ नहीं।
       *[other] {""}
    }
web-member =
    { $note ->
        [none] { $name }
       *[other] { $name } ({ $label })
    }
web-note =
    { $note ->
        [away] यहाँ नहीं
        [watching] दर्शक
        [host] होस्ट
        [ready] तैयार
        [bot] बॉट
       *[none] {""}
    }

## Inviting friends

web-invite = बुलाएँ
web-invite-heading = दोस्त को बुलाइए
web-qr = इस टेबल के लिंक का QR कोड
web-share = लिंक शेयर करें
web-copied = कॉपी हो गया। इसे किसी मैसेज में पेस्ट कर दीजिए।
web-not-copied = कॉपी नहीं हो पाया। यह रहा:

## Gestures, for a player with no screen reader

web-eyes-free = बिना देखे
web-eyes-free-offer = बिना देखे खेलने के लिए दाएँ या बाएँ स्वाइप कीजिए।
web-eyes-free-on =
    बिना देखे खेलने का मोड। आगे-पीछे जाने के लिए दाएँ या बाएँ स्वाइप कीजिए, और चुनने के लिए डबल टैप।
    ऊपर स्वाइप से हिंट, नीचे से खेल का हाल। चुप कराने के लिए टैप कीजिए। ऑप्शन के लिए या वापस जाने के
    लिए दबाए रखिए। दो उँगलियों से टैप करने पर माइक चलेगा, और दबाए रखने पर यह मोड बंद होगा।
web-eyes-free-off = बिना देखे खेलने का मोड बंद। दाएँ या बाएँ स्वाइप से फिर चालू होगा।

## Sound

web-microphone-notice = आपकी बात समझने के लिए आपकी आवाज़ इस सर्वर को भेजी जाएगी। वह कभी सेव नहीं होती।
web-microphone-on =
    { $turns ->
        [yes] माइक चालू। मेरी बात पूरी होने पर बोलिए।
       *[no] माइक चालू।
    }
web-microphone-off = माइक बंद।
web-microphone-closed =
    माइक बंद। चालू करने के लिए माइक बटन दबाइए{ $gestures ->
        [yes] , या दो उँगलियों से टैप कीजिए।
       *[no] ।
    }
web-microphone-needs-https =
    ब्राउज़र माइक सिर्फ़ https वाले पते पर चलने देता है, और यह पता वैसा नहीं है। बटनों से खेलिए, या
    कमांड बॉक्स में बोलकर टाइप कीजिए।
web-microphone-refused = ब्राउज़र ने माइक की इजाज़त नहीं दी। इस साइट की सेटिंग में इजाज़त दीजिए, या बटनों से खेलिए।
web-microphone-missing = कोई माइक काम नहीं कर रहा। माइक लगाकर माइक बटन दबाइए, या बटनों से खेलिए।
web-microphones-full = यह सर्वर अभी और लोगों को नहीं सुन सकता। बटन काम कर रहे हैं। थोड़ी देर बाद कोशिश कीजिए।
web-microphones-none = यह सर्वर आवाज़ नहीं सुनता। बटनों से खेलिए, या कमांड बॉक्स में बोलकर टाइप कीजिए।
web-microphone-language = यह सर्वर हिंदी नहीं सुन सकता। बटनों से खेलिए, या कमांड बॉक्स में बोलकर टाइप कीजिए।
web-microphone-failed = सर्वर ने सुनना बंद कर दिया। माइक बटन फिर से दबाइए, या बटनों से खेलिए।
web-natural-voice-offer = इस सर्वर पर एक आवाज़ है जिसे बीच में टोका जा सकता है। आज़माने के लिए कहिए "नैचुरल आवाज़"।
    .touch = इस सर्वर पर एक आवाज़ है जिसे बीच में टोका जा सकता है। वह सेटिंग में "नैचुरल आवाज़" है।
web-no-voice =
    इस डिवाइस में हिंदी की आवाज़ नहीं है, इसलिए गेम आपके स्क्रीन रीडर और स्क्रीन से चलेगा। आवाज़
    जोड़नी हो तो डिवाइस की टेक्स्ट टू स्पीच सेटिंग में जाइए।
web-remote = ऑनलाइन आवाज़
web-remote-question =
    इस डिवाइस में हिंदी की सिर्फ़ ऑनलाइन आवाज़ है। गेम की हर बात, नाम और चैट समेत, आवाज़ देने वाली
    कंपनी को जाएगी। क्या इसे इस्तेमाल करूँ?
web-remote-yes = इस्तेमाल करो
web-remote-no = इस्तेमाल मत करो

## The connection

web-out-of-reach = सर्वर से कनेक्शन टूट गया। कोशिश जारी है, जुड़ते ही गेम वहीं से चलेगा।
web-elsewhere = गेम अब दूसरे टैब या विंडो में चल रहा है। यहाँ खेलना हो तो शुरू करें बटन दबाइए।
web-full = यह सर्वर भरा हुआ है। थोड़ी देर बाद शुरू करें बटन दबाइए।
web-too-fast = यह पेज बहुत ज़्यादा मैसेज भेज रहा था, इसलिए सर्वर ने इसे रोक दिया। आगे खेलने के लिए शुरू करें बटन दबाइए।
web-outdated = सर्वर इस पेज को नहीं समझ पा रहा। पेज रीलोड कीजिए।

## Files and sharing

web-share-line = शेयर करें
web-save-file = फ़ाइल सेव करें
web-choose-file = फ़ाइल चुनें
web-cancel = रहने दें
web-not-done = रद्द किया। कुछ भी सेव, ओपन या शेयर नहीं हुआ।
web-confirm-tap = आगे बढ़ने के लिए "…" पर टैप कीजिए।
web-confirm-swipe = …: आगे बढ़ने के लिए डबल टैप कीजिए।
web-confirm-keys = …: आगे बढ़ने के लिए एंटर दबाइए।
web-silent-list = डिवाइस की फ़ाइलों की सूची खुल गई है। यह सिर्फ़ स्क्रीन रीडर के साथ बोलती है। बैक से बंद होगी।
web-no-file = कोई फ़ाइल नहीं चुनी गई।
web-reading-file = फ़ाइल पढ़ी जा रही है। बड़ी है, थोड़ा समय लगेगा।
web-file-lost = फ़ाइल पूरी नहीं पहुँची, कुछ नहीं बदला। इसे दोबारा चुनिए।
web-how-to-swipe = स्क्रीन रीडर न हो, तो हर ऑप्शन सुनने के लिए दाएँ स्वाइप कीजिए, फिर डबल टैप।
web-how-to-press = ऐरो की से चुनिए, फिर एंटर दबाइए।
web-swipe-again = गेम की आवाज़ चालू करने के लिए फिर से स्वाइप कीजिए।
web-eyes-free-needs-voice = बिना देखे खेलने के मोड में गेम की अपनी आवाज़ चाहिए। स्क्रीन रीडर के साथ उसी के जेस्चर इस्तेमाल कीजिए।
web-answer = जवाब लिखिए या बोलिए
