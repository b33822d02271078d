keys-name =
    { $key ->
        [left] लेफ़्ट ऐरो
        [right] राइट ऐरो
        [up] अप ऐरो
        [down] डाउन ऐरो
        [enter] एंटर
        [escape] एस्केप
        [pageup] पेज अप
        [pagedown] पेज डाउन
        [question] क्वेश्चन मार्क
        [space] स्पेस
       *[other] { $written }
    }
keys-control = कंट्रोल { $key }
keys-fixed =
    { $key ->
        [left] पिछला पत्ता
        [right] अगला पत्ता
        [enter] चुना हुआ पत्ता चलता है, या चुना हुआ जवाब देता है
        [up] मेनू में पिछला ऑप्शन, या पहले टाइप की हुई लाइन
        [down] मेनू में अगला ऑप्शन, या बाद में टाइप की हुई लाइन
       *[escape] आवाज़ चुप कराता है, और दोबारा दबाने पर रद्द करता है
    }
keys-action =
    { $action ->
        [help] मदद
        [first_card] पहला पत्ता
        [second_card] दूसरा पत्ता
        [third_card] तीसरा पत्ता
        [fourth_card] चौथा पत्ता
        [fifth_card] पाँचवाँ पत्ता
        [total] टोटल
        [hand] मेरे पत्ते
        [tokens] टोकन
        [turn] किसकी बारी
        [hint] हिंट
        [repeat] फिर से बोलो
        [status] स्टेटस
        [talk] बात करो
        [key_help] बटन की मदद
        [earlier] उससे पहले
        [later] उसके बाद
        [yes] हाँ
        [no] नहीं
        [undo] चाल वापस
        [options] टेबल के ऑप्शन
        [menu] मेनू
       *[quit] बाहर निकलो
    }
keys-means = { $key }: { $meaning }।
keys-types = टाइप करता है
keys-nothing = कुछ नहीं
keys-of-action = { $action }: { OR($keys) }।
keys-does-nothing = { $key } से कुछ नहीं होता। लाइन लिखने के लिए स्लैश दबाइए।
keys-choose-card =
    { $by ->
        [swipe] पत्ता चुनने के लिए दाएँ या बाएँ स्वाइप कीजिए।
       *[other] लेफ़्ट या राइट ऐरो से पत्ता चुनिए।
    }
keys-choose-option =
    { $by ->
        [swipe] चुनने के लिए दाएँ या बाएँ स्वाइप कीजिए।
       *[other] ऐरो बटन से चुनिए।
    }
keys-help =
    { $hand ->
        [yes] कीबोर्ड से: लेफ़्ट और राइट ऐरो से पत्ता चुनिए, एंटर से चलिए। एस्केप से आवाज़ चुप होगी। बाकी के लिए टाइप कीजिए "कीबोर्ड"।
       *[no] कीबोर्ड से: ऐरो बटन से ऑप्शन पर जाइए, एंटर से चुनिए। एस्केप से आवाज़ चुप होगी। बाकी के लिए टाइप कीजिए "कीबोर्ड"।
    }
keys-help-on = बटन की मदद चालू। कोई भी बटन दबाकर उसका काम सुनिए। बंद करने के लिए एस्केप।
keys-help-off = बटन की मदद बंद।

## Giving an action another key.

keys-which-action = किस काम का बटन बदलना है? उसका नाम लीजिए, जैसे "टोटल", या ऐरो बटन से चुनिए।
keys-how-to-bind = ऐसे टाइप कीजिए: "टोटल का बटन f5"। काम ये हैं: { OR($actions) }।
keys-press-new = "{ $action }" के लिए नया बटन दबाइए। रद्द करने के लिए एस्केप।
    .touch = कीबोर्ड पर "{ $action }" के लिए नया बटन दबाइए।
keys-unusable = नहीं बदला। कोई फ़ंक्शन बटन, कंट्रोल के साथ कोई अक्षर, या अकेला अक्षर चुनिए।
keys-bound =
    { $quick ->
        [yes] { $key }: { $action }, जब क्विक बटन चालू हों।
       *[no] { $key }: { $action }।
    }
keys-taken = अब इसका मतलब "{ $action }" नहीं रहा।
keys-kept-by-browser = नहीं बदला। { $key } ब्राउज़र अपने लिए रखता है।
