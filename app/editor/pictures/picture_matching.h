// Gives records the pictures of a folder, by the files' names.
#pragma once

#include "app/editor/document/document.h"

namespace craftwright::editor {

struct PictureMatch {
    RecordRef record;
    QString file;
};

/// A file matches a record's id, name or asset name, whatever its case and the signs between its words. What most of
/// the files start or end with, such as `T_` or `_icon`, may be left off. Of several files, the first wins.
std::vector<PictureMatch> matchPictures(const RecordIndex& index, RecordKind kind, const QStringList& files);

void matchPicturesWithDialog(QWidget* parent, Document& document, RecordKind kind);

} // namespace craftwright::editor
