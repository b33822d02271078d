visitor-not-kept =
    Este navegador no guarda nada, así que tus partidas se pierden al cerrar la página. Para
    conservarlas, permite las cookies de este sitio, o haz una copia de seguridad.
visitor-microphone-unused =
    Micrófono apagado: no lo usabas y otra persona lo necesitaba. Pulsa Micrófono para volver a hablar.
visitor-room-full = Tu espacio en este servidor está lleno, así que las partidas nuevas no se guardan. Para hacer sitio, borra una partida guardada.
