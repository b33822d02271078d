download-offer =
    { $deaf ->
        [yes] आपकी बात सुनकर समझने के लिए
       *[no] आपकी बात बेहतर समझने के लिए
    } { $count ->
        [one] क्या एक स्पीच मॉडल डाउनलोड कर लूँ? वह { $megabytes } एमबी का है।
       *[other] क्या { $count } स्पीच मॉडल डाउनलोड कर लूँ? कुल { $megabytes } एमबी के हैं।
    }
download-started = डाउनलोड बैकग्राउंड में चल रहा है।
download-under-way = डाउनलोड { $percent } परसेंट हो चुका है।
download-progress = डाउनलोड { $percent } परसेंट।
download-not-needed = स्पीच मॉडल पहले से इंस्टॉल हैं।
download-unusable = गेम की इस कॉपी में और स्पीच मॉडल नहीं चल सकते।
download-failed =
    { $cause } { $more ->
        [yes] अब अगले मॉडल की कोशिश हो रही है।
       *[no] { "" }
    }
download-done =
    { $whole ->
        [yes] डाउनलोड पूरा हुआ। अब आपकी बात बेहतर समझ आएगी।
       *[no] एक स्पीच मॉडल इंस्टॉल हो गया। दूसरे के लिए बाद में कहिए "पहचान सुधारो"।
    }

download-natural-offer = क्या नैचुरल आवाज़ डाउनलोड कर लूँ? वह { $megabytes } एमबी की है।
download-natural-voice =
    { $speaking ->
        [yes] यह नैचुरल आवाज़ है। पुरानी चाहिए तो कहिए "सिस्टम की आवाज़"।
       *[no] नैचुरल आवाज़ चुन ली। उसे सुनने के लिए कहिए "ख़ुद बोलो"।
    }
    .touch = नैचुरल आवाज़ चुन ली।
download-system-voice = यह सिस्टम की आवाज़ है।
download-natural-not-in-language = नैचुरल आवाज़ सिर्फ़ अंग्रेज़ी बोलती है।
download-natural-not-on-server = इस सर्वर पर नैचुरल आवाज़ नहीं है।
download-natural-not-in-this-copy = गेम की इस कॉपी में नैचुरल आवाज़ नहीं है। उसे जोड़ने का तरीका मैनुअल के इंस्टॉल वाले पेज पर है।
