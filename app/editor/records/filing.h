// Where records belong: in books, in files, and among the drafts or the live ones.
#pragma once

#include "app/editor/document/document.h"

class QMenu;

namespace craftwright::editor {

/// Passes over those that the book has.
Result<> addToBook(Document& document, const RecordRef& book, const std::vector<RecordId>& recipes);
Result<> removeFromBook(Document& document, const RecordRef& book, const std::vector<RecordId>& recipes);

/// Makes them all drafts, or all live if they are all drafts.
Result<> toggleDrafts(Document& document, const std::vector<RecordRef>& records);

// These list where the records can go, and a new place that they ask the name of.
void fillBookMenu(QMenu& menu, Document& document, const std::vector<RecordRef>& recipes);
void fillFileMenu(QMenu& menu, Document& document, const std::vector<RecordRef>& records);

} // namespace craftwright::editor
