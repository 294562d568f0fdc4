#pragma once

#include "tests/support/scratch_folder.h"

namespace craftwright::testing {

/// A copy of tests/fixtures/format-1, with its history where a project keeps it.
inline void copyFixture(const ScratchFolder& folder)
{
    const QDir fixture(CRAFTWRIGHT_SOURCE_DIR "/tests/fixtures/format-1");
    for (QDirIterator each(fixture.path(), QDir::Files, QDirIterator::Subdirectories); each.hasNext();) {
        QFile file(each.next());
        const QString name = fixture.relativeFilePath(file.fileName());
        if (file.open(QIODevice::ReadOnly))
            folder.write(name == "history.sqlite" ? ".craftwright/" + name : name, file.readAll());
    }
}

} // namespace craftwright::testing
