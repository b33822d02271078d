## The game's own files.

storage-file =
    { $what ->
        [statistics] आपके रिकॉर्ड की फ़ाइल
        [progress] प्रोग्रेस की फ़ाइल
        [practice] प्रैक्टिस की फ़ाइल
       *[save] सेव किए एक गेम की फ़ाइल
    }
storage-closed = { storage-file } नहीं खुल रही। गेम के फ़ोल्डर की परमिशन देखिए।
storage-unusable =
    { storage-file } { $newer ->
        [yes] गेम के नए वर्ज़न की है।
       *[no] ख़राब है।
    } { $kept ->
        [yes] उसे अलग रख दिया है, गेम उसके बिना चलेगा।
       *[no] गेम उसके बिना चलेगा।
    }
storage-saves-unreadable = सेव किए हुए गेम नहीं खुल रहे। गेम के फ़ोल्डर की परमिशन देखिए।
storage-not-saving =
    { $full ->
        [yes] डिस्क भर गई है, इसलिए कुछ सेव नहीं हो रहा।
       *[no] गेम के फ़ोल्डर में लिखा नहीं जा सकता, इसलिए कुछ सेव नहीं हो रहा।
    } आप खेलते रहिए।
storage-two-copies = यह गेम दूसरी विंडो में भी आगे खेला गया है। दोनों अलग-अलग सेव हो रहे हैं।
storage-overtaken = यह गेम दूसरी विंडो में आगे बढ़ चुका है। वहाँ से खेलना हो तो निन्यानबे बंद करके फिर खोलिए।
storage-record-unwritable = चालें दर्ज करने वाली फ़ाइल में लिखा नहीं जा सकता। आप खेलते रहिए।

## The settings file as a whole. $cause is one of the four sentences that follow.

storage-settings-unused = { $cause } अभी डिफ़ॉल्ट सेटिंग चलेगी।
storage-settings-unkept = { $cause } बदलाव गेम बंद होने तक ही रहेंगे।
storage-settings-closed = सेटिंग की फ़ाइल नहीं खुल रही।
storage-settings-version = सेटिंग की फ़ाइल किसी और वर्ज़न की है। जितना समझ आया, उतना लागू होगा।

## One line of it. $name, $action and $choices are as written in the file, in every language.

storage-settings-line = सेटिंग की फ़ाइल की लाइन { $line } समझ नहीं आई, इसलिए छोड़ दी।
storage-settings-unknown = सेटिंग की फ़ाइल में एक अनजान सेटिंग है: { $name }।
storage-settings-key = सेटिंग की फ़ाइल में { $action } के लिए दिया बटन नहीं चल सकता। डिफ़ॉल्ट बटन ही रहेगा।
storage-settings-choice = सेटिंग की फ़ाइल में { $name } के आगे { OR($choices) } होना चाहिए। अभी डिफ़ॉल्ट चलेगा।
storage-settings-number = सेटिंग की फ़ाइल में { $name } के आगे { $least } से { $most } तक का नंबर होना चाहिए। अभी डिफ़ॉल्ट चलेगा।
storage-settings-text =
    सेटिंग की फ़ाइल में { $name } के आगे { $setting ->
        [opponents] easy, medium और hard में से एक से पाँच की लिस्ट होनी चाहिए।
        [name] 24 अक्षरों तक का नाम होना चाहिए, जो "you" न हो।
        [wake_word] एक से तीन शब्द होने चाहिए।
        [language] भाषा का कोड होना चाहिए, जैसे en या hi।
        [server] सर्वर का पता होना चाहिए, या कुछ नहीं।
        [keys] कामों और बटनों की टेबल होनी चाहिए, जैसे total = "f5"।
       *[other] कोट्स में कोई नाम होना चाहिए, या कुछ नहीं।
    } अभी डिफ़ॉल्ट चलेगा।
storage-settings-more =
    { $count ->
        [1] एक ग़लती और है।
       *[other] { $count } ग़लतियाँ और हैं।
    }
storage-settings-unreadable =
    { $cause ->
        [too-large] सेटिंग की फ़ाइल { $kilobytes } केबी से बड़ी है।
        [rich-text] सेटिंग की फ़ाइल रिच टेक्स्ट है। उसे सादे टेक्स्ट में सेव करना होगा।
       *[not-text] सेटिंग की फ़ाइल सादा टेक्स्ट नहीं है।
    }
storage-settings-twin = { $used } इस्तेमाल हो रही है, साथ रखी { $file } नहीं। एक ही रखिए।
