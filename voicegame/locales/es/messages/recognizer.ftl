-recognizer-way-on = Para conseguir un modelo de voz, elige mejorar el reconocimiento en el menú.

recognizer-none-built-in = Este equipo no trae reconocimiento de voz. { -recognizer-way-on }
recognizer-none-for-language = Todavía no entiendo el español hablado, pero puedes usar el teclado. { -recognizer-way-on }
recognizer-no-model = { $name } todavía no tiene modelo. { -recognizer-way-on }
recognizer-no-library = No pude cargar la biblioteca de { $name }. Vuelve a instalar el juego.
recognizer-damaged = El modelo de { $name } está dañado. { -recognizer-way-on }
recognizer-built-in-damaged = No pude cargar el reconocedor de voz integrado. Vuelve a instalar el juego.
recognizer-folder-absent = No encuentro la carpeta del modelo. { -recognizer-way-on }
recognizer-folder-empty = La carpeta del modelo está vacía. { -recognizer-way-on }
recognizer-folder-unreadable = No puedo leer la carpeta del modelo. { -recognizer-way-on }
recognizer-not-vosk = En esa carpeta no hay ningún modelo de Vosk. { -recognizer-way-on }
recognizer-too-large = Ese modelo es de los grandes, que no sirven para los comandos del juego. { -recognizer-way-on }
recognizer-partly-unpacked = El modelo está a medio descomprimir. { -recognizer-way-on }
recognizer-other-language = Ese modelo no es de español. { -recognizer-way-on }

recognizer-too-slow = Este equipo es muy lento para entender cualquier frase, así que solo escucho los comandos fijos. Di "ayuda" para oírlos.
recognizer-slow = Este equipo tarda en entender la voz, así que responderé con retraso. El teclado es más rápido.
recognizer-taking-turns = No te oigo mientras hablo. Espera a que termine, o usa auriculares.
