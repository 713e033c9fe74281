import json

from hypothesis import given
from hypothesis import strategies as st

from playgrade.agents.agent import Usage
from playgrade.agents.dialogue import Call, Said, Told
from playgrade.agents.transcript import FILE, Transcript


@given(texts=st.lists(st.text(), min_size=1, max_size=4), cut=st.integers(0, 2000))
def test_it_is_always_whole_and_goes_on_after_a_torn_write(tmp_path_factory, texts, cut):
    folder = tmp_path_factory.mktemp("transcript")
    transcript = Transcript(folder, "agent", "1", "m")
    for number, text in enumerate(texts):
        transcript.note_said(Said(text, calls=[Call(str(number), "tool", text)]), "m", Usage())
        transcript.note_told([Told("tool", [text], str(number))])
        steps = json.loads((folder / FILE).read_text())["steps"]
        assert [step["message"] for step in steps] == texts[: number + 1]
        assert steps[-1]["observation"]["results"][0]["source_call_id"] == str(number)

    whole = (folder / FILE).read_bytes()
    (folder / FILE).write_bytes(whole[: whole.index(b"\n") + 1 + cut])
    Transcript(folder, "agent", "1", "m").note_told([Told("user", ["Go on."])])
    *kept, last = json.loads((folder / FILE).read_text())["steps"]
    assert (kept, last["step_id"]) == (steps[: len(kept)], len(kept) + 1)
