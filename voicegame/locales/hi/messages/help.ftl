help-for-more = और जानने के लिए "मदद" कहिए।
    .touch = { "" }
help-commands =
    { $topic ->
        [always] कभी भी: { LIST($examples) }।
        [settings] सेटिंग: { LIST($examples) }।
       *[other] यहाँ: { LIST($examples) }।
    }
help-sound =
    { $sound ->
        [your_turn] आपकी बारी।
        [heard] आपकी बात सुन ली।
        [missed] बात समझ नहीं आई।
        [card] पत्ता चला। पड़ाव जितना पास, सुर उतना ऊँचा।
        [reverse] दिशा पलटी।
        [skip] किसी की बारी कटी।
        [hit] किसी ने 99 से नीचे का पड़ाव बनाया।
        [bust] किसी से पड़ाव पार हो गया।
        [ninety_nine] किसी ने पूरे 99 बनाए।
        [out] कोई आउट हुआ।
        [win] आपकी जीत।
        [shuffle] पत्ते फेंटे गए।
        [deal] पत्ते बाँटे गए।
        [token] किसी का टोकन गया। आवाज़ उसी की तरफ़ से आती है।
        [danger] टोटल 99 के पास है।
       *[loss] आपकी हार।
    }
help-asleep = सुनना बंद है, जब तक आप न कहें "सुनना शुरू करो"।
help-listening = सुनना चालू है।
help-not-listening = सुनना बंद है।
help-microphone-off = माइक बंद है।
# The wake word must come last, so that a screen reader cannot follow it with a card.
help-wake-word = कुछ भी बोलने से पहले बोलने वाला बटन दबाइए, या कहिए "{ $word }"।
    .touch = हर बोला हुआ आदेश "{ $word }" से शुरू कीजिए।
help-reader-lost = स्क्रीन रीडर नहीं मिला, इसलिए गेम ख़ुद बोलेगा। अगर आपका रीडर टर्मिनल पढ़ता है, तो कहिए "सिर्फ़ लिखो"।
help-failed = गेम में कुछ गड़बड़ हो गई।
help-game-is-saved = आपका गेम सेव है।
help-go-on = आप खेलते रहिए।
help-log = ब्योरा एक लॉग फ़ाइल में है। "माइक चेक करो" कहने पर उसका नाम पता चलेगा।
