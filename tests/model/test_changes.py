from decisiontree.model.changes import ChangeLog, ModelCache


def test_each_reader_is_told_what_changed_since_its_own_version():
    log = ChangeLog()
    log.note("a", reshaped=False)
    log.note("b", reshaped=False)
    early = log.version
    log.note("a", reshaped=False)
    late = log.version
    log.note("c", reshaped=True)
    assert log.since(early) == (["a"], ["c"])
    assert log.since(late) == ([], ["c"])
    assert log.since(0) == (["a", "b"], ["c"])


def test_an_entry_that_is_taken_is_not_shared():
    log, cache = ChangeLog(), ModelCache()
    cache.put(log, "result")
    log.note("a", reshaped=False)
    assert cache.get(log) == cache.get(log, take=True) == ("result", (["a"], []))
    assert cache.get(log)[0] is None
