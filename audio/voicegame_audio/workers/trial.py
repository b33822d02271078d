"""The worker that prepares and tries a new model, since a damaged one can abort its library."""

from voicegame_audio.listening.recognizers.engines import prepare_model
from voicegame_audio.supervision.messages import Trial, TrialEnded
from voicegame_audio.supervision.pipe import GamePipe
from voicegame_models.phrase import PhrasedError


def serve(pipe: GamePipe) -> None:
    while not isinstance(trial := pipe.receive(), Trial):
        pass
    try:
        if trial.purpose == "speaking":
            from voicegame_audio.speaking.voices.piper import PiperDriver

            PiperDriver(trial.folder).render("99")
        else:
            prepare_model(trial.engine, trial.folder, trial.language)
    except PhrasedError as refusal:
        pipe.send(TrialEnded(refusal.phrase))
    else:
        pipe.send(TrialEnded(None))
