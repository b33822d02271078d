# Why the game cannot listen, or listens less well.

-recognizer-way-on = स्पीच मॉडल के लिए मेनू में "पहचान सुधारो" चुनिए।

recognizer-none-built-in = इस कंप्यूटर पर गेम का अपना स्पीच इंजन नहीं है। { -recognizer-way-on }
recognizer-none-for-language = हिंदी सुनने के लिए स्पीच मॉडल चाहिए। तब तक टाइप करके खेलिए। { -recognizer-way-on }
recognizer-no-model = { $name } का स्पीच मॉडल अभी नहीं है। { -recognizer-way-on }
recognizer-no-library = { $name } की लाइब्रेरी लोड नहीं हुई। गेम फिर से इंस्टॉल कीजिए।
recognizer-damaged = { $name } का स्पीच मॉडल ख़राब है। { -recognizer-way-on }
recognizer-built-in-damaged = गेम का अपना स्पीच इंजन लोड नहीं हुआ। गेम फिर से इंस्टॉल कीजिए।
recognizer-folder-absent = स्पीच मॉडल का फ़ोल्डर नहीं मिला। { -recognizer-way-on }
recognizer-folder-empty = स्पीच मॉडल का फ़ोल्डर ख़ाली है। { -recognizer-way-on }
recognizer-folder-unreadable = स्पीच मॉडल का फ़ोल्डर नहीं खुल रहा। { -recognizer-way-on }
recognizer-not-vosk = उस फ़ोल्डर में Vosk का कोई मॉडल नहीं है। { -recognizer-way-on }
recognizer-too-large = वह बड़ा वाला स्पीच मॉडल है, जो गेम के कमांड नहीं सुन सकता। { -recognizer-way-on }
recognizer-partly-unpacked = स्पीच मॉडल पूरा अनज़िप नहीं हुआ है। { -recognizer-way-on }
recognizer-other-language = वह स्पीच मॉडल हिंदी का नहीं है। { -recognizer-way-on }

recognizer-too-slow = यह कंप्यूटर आम बोलचाल समझने के लिए धीमा है, इसलिए सिर्फ़ तय कमांड सुने जाएँगे। उनके लिए "मदद" कहिए।
recognizer-slow = यह कंप्यूटर बोली समझने में धीमा है, इसलिए जवाब देर से आएँगे। कीबोर्ड से जल्दी होगा।
recognizer-taking-turns = मेरे बोलते समय आपकी आवाज़ सुनाई नहीं देती। मेरी बात पूरी होने पर बोलिए, या हेडफ़ोन लगाइए।
