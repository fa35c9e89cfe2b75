"""The shape of the source: small folders, and no import cycles."""

from collections import Counter
from graphlib import TopologicalSorter

import grimp

from tests.serving import ROOT

SOURCES = ("app", "engine", "static", "templates", "migrations", "bench", "tools")


def test_no_source_folder_holds_more_than_20_files():
    files = (file for folder in SOURCES for file in (ROOT / folder).rglob("*") if file.is_file())
    ours = Counter(file.parent for file in files if not {"__pycache__", "node_modules"} & set(file.parts))
    assert len(ours) > len(SOURCES)
    assert {folder: count for folder, count in ours.items() if count > 20} == {}


def test_no_module_imports_itself_by_any_way_round():
    graph = grimp.build_graph("cantina", "cantina_engine", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # A cycle raises an error that names it.
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("cantina.streams.stream") < order.index("cantina.streams.hub")
