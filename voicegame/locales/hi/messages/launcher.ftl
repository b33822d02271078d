### The launcher is named "Ninety-Nine" in every language.

launcher-offer = क्या स्टार्ट मेनू और डेस्कटॉप पर गेम का शॉर्टकट बना दूँ?
launcher-made =
    शॉर्टकट अब { $place ->
        [start_menu] स्टार्ट मेनू में और डेस्कटॉप पर
        [applications_folder] आपके ऐप्लिकेशन फ़ोल्डर में
        [menu_and_desktop] ऐप्लिकेशन मेनू में और डेस्कटॉप पर
       *[menu] ऐप्लिकेशन मेनू में
    } है। उसका नाम है Ninety-Nine।
launcher-refused = सिस्टम ने शॉर्टकट नहीं बनाने दिया। गेम वैसे ही खोलिए जैसे इस बार खोला।
