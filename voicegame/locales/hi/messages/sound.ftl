# Faults of the speakers, the microphone, the voice and the ears, each with its way on.

## Devices

sound-no-portaudio =
    { $system ->
        [linux] PortAudio नहीं मिला, इसलिए आवाज़ नहीं आएगी। libportaudio2 पैकेज इंस्टॉल कीजिए।
       *[other] PortAudio नहीं मिला, इसलिए आवाज़ नहीं आएगी। गेम फिर से इंस्टॉल कीजिए।
    }
sound-no-speakers = कोई स्पीकर नहीं मिला। स्पीकर या हेडफ़ोन लगाते ही आवाज़ आने लगेगी।
sound-no-microphone =
    { $system ->
        [linux] कोई माइक नहीं मिला। माइक लगाइए, या अपनी चाल टाइप कीजिए।
       *[other] कोई माइक नहीं मिला। माइक लगाकर सिस्टम की प्राइवेसी सेटिंग में उसकी इजाज़त दीजिए, या अपनी चाल टाइप कीजिए।
    }
sound-speakers-gone = स्पीकर { $name } नहीं मिला, इसलिए डिफ़ॉल्ट स्पीकर चल रहा है।
sound-microphone-gone = माइक { $name } नहीं मिला, इसलिए डिफ़ॉल्ट माइक चल रहा है।
sound-telephone-quality = इस माइक की आवाज़ टेलीफ़ोन जैसी है। दूसरे माइक से आपकी बात बेहतर समझ आएगी।
sound-microphone-silent = माइक से कुछ सुनाई नहीं दे रहा। देखिए कि वह म्यूट न हो, और इस ऐप को उसकी इजाज़त हो।
sound-microphone-clipping = माइक में आवाज़ फट रही है। उसका लेवल कम कीजिए, या थोड़ा दूर से बोलिए।
sound-keeps-failing = आवाज़ बार-बार बंद हो रही है। स्पीकर और माइक जाँचिए। कोशिश जारी है।
sound-microphone-keeps-failing = माइक बार-बार बंद हो रहा है। उसे निकालकर फिर लगाइए, या अपनी चाल टाइप कीजिए।
sound-back = आवाज़ लौट आई।
sound-microphone-back = माइक अब काम कर रहा है।
sound-cut-out = आवाज़ पल भर के लिए चली गई थी।

## The voice

sound-no-voice =
    { $system ->
        [linux] espeak नहीं मिला, इसलिए गेम बोल नहीं सकता। espeak-ng पैकेज इंस्टॉल कीजिए।
       *[other] कोई आवाज़ काम नहीं कर रही, इसलिए गेम बोल नहीं सकता। सिस्टम की स्पीच सेटिंग में आवाज़ जोड़िए।
    }
sound-no-voice-for-language =
    { $language ->
        [en] इस कंप्यूटर में अंग्रेज़ी की आवाज़ नहीं है।
        [es] इस कंप्यूटर में स्पैनिश की आवाज़ नहीं है।
        [fr] इस कंप्यूटर में फ़्रेंच की आवाज़ नहीं है।
        [hi] इस कंप्यूटर में हिंदी की आवाज़ नहीं है।
       *[other] इस कंप्यूटर में उस भाषा की आवाज़ नहीं है।
    } { $remedy }
# The settings keep their English names, since most computers in India are set to English.
sound-add-voice =
    { $system ->
        [win32] जोड़ने के लिए खोलिए Settings, Time and language, Speech, Add voices। फिर गेम दोबारा खोलिए।
        [darwin] जोड़ने के लिए खोलिए System Settings, Accessibility, Spoken Content, System voice, Manage Voices। फिर गेम दोबारा खोलिए।
       *[other] जोड़ने के लिए espeak-ng पैकेज इंस्टॉल कीजिए। फिर गेम दोबारा खोलिए।
    }
sound-no-scratch-folder = टेंपररी फ़ोल्डर के बिना गेम बोल नहीं सकता। डिस्क में कुछ जगह ख़ाली कीजिए।
sound-voice-restarted = मेरी आवाज़ पल भर रुक गई थी, अब फिर चालू है।
sound-voice-broken = आवाज़ { $voice } काम नहीं कर रही, इसलिए दूसरी लगाई है।
sound-voice-gone = आवाज़ { $voice } नहीं मिली, इसलिए दूसरी लगाई है।
sound-voice-keeps-failing = मेरी आवाज़ बार-बार बंद हो रही है। डिस्क में जगह देखिए। कोशिश जारी है।
sound-natural-voice-missing = नैचुरल आवाज़ इंस्टॉल नहीं है, इसलिए सिस्टम की आवाज़ लगाई है। वह चाहिए तो कहिए "नैचुरल आवाज़"।
sound-natural-voice-not-in-language = नैचुरल आवाज़ हिंदी नहीं बोलती, इसलिए सिस्टम की आवाज़ लगाई है।
sound-natural-voice-damaged = नैचुरल आवाज़ लोड नहीं हुई, इसलिए सिस्टम की आवाज़ लगाई है। फिर डाउनलोड करने के लिए कहिए "नैचुरल आवाज़"।
sound-natural-voice-fails = नैचुरल आवाज़ बार-बार बंद हो रही है, इसलिए सिस्टम की आवाज़ लगाई है।

## The ears

sound-listening-again = पल भर कुछ सुनाई नहीं दिया। अब सुनना फिर चालू है।
sound-listening-keeps-failing = सुनने में बार-बार गड़बड़ हो रही है। ठीक होने तक अपनी चाल टाइप कीजिए।
sound-part-keeps-failing =
    { $part ->
        [vosk] Vosk बार-बार अटक रहा है, इसलिए उसे बंद कर दिया। उसका मॉडल फिर इंस्टॉल कीजिए।
        [whisper] Whisper बार-बार अटक रहा है, इसलिए उसे बंद कर दिया। उसका मॉडल फिर इंस्टॉल कीजिए।
        [detector] वॉइस डिटेक्टर बार-बार अटक रहा है, इसलिए हर तेज़ आवाज़ को बोली माना जाएगा। शांत कमरे में खेलिए।
       *[other] गेम का अपना स्पीच इंजन बार-बार अटक रहा है, इसलिए उसे बंद कर दिया। गेम फिर से इंस्टॉल कीजिए।
    }
sound-part-needs-newer-processor =
    { $part ->
        [vosk] Vosk को नया प्रोसेसर चाहिए, इसलिए वह बंद है।
        [whisper] Whisper को नया प्रोसेसर चाहिए, इसलिए वह बंद है।
        [detector] वॉइस डिटेक्टर को नया प्रोसेसर चाहिए, इसलिए हर तेज़ आवाज़ को बोली माना जाएगा। शांत कमरे में खेलिए।
       *[other] गेम के अपने स्पीच इंजन को नया प्रोसेसर चाहिए, इसलिए वह बंद है।
    }
sound-detector-will-not-load =
    { $system ->
        [win32] वॉइस डिटेक्टर लोड नहीं हुआ, इसलिए हर तेज़ आवाज़ को बोली माना जाएगा। Microsoft का Visual C++ रनटाइम इंस्टॉल करके देखिए।
       *[other] वॉइस डिटेक्टर लोड नहीं हुआ, इसलिए हर तेज़ आवाज़ को बोली माना जाएगा। गेम फिर से इंस्टॉल करके देखिए।
    }
