import pytest

from engine.draw import resvg


def test_a_library_that_will_not_load_is_not_blamed_on_the_picture(tmp_path, monkeypatch):
    (tmp_path / "resvg_py.py").write_text("raise ImportError")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(resvg, "_worker", resvg._Worker)
    with pytest.raises(OSError, match="resvg, does not run"):
        resvg.draw('<svg width="1" height="1"/>', 1, 1, 96)
