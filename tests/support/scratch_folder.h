#pragma once

#include "source_dir.h"

#include <QDir>
#include <QDirIterator>
#include <QTemporaryDir>

namespace craftwright::testing {

/// A folder that goes with the test. Names are relative to it.
class ScratchFolder {
public:
    QString path(const QString& name = {}) const { return QDir::cleanPath(m_folder.filePath(name)); }

    /// Returns the file's path.
    QString write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(path(name));
        if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly) || file.write(bytes) < 0)
            qFatal("cannot write %s", qPrintable(name));
        return path(name);
    }
    /// With ' for ", so that it reads well in a string.
    QString writeJson(const QString& name, QByteArray text) const { return write(name, text.replace('\'', '"')); }

    /// Empty if there is no such file.
    QByteArray read(const QString& name) const
    {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    /// Every file, hidden ones too, sorted.
    QStringList files() const
    {
        QStringList names;
        for (QDirIterator each(path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();)
            names << QDir(path()).relativeFilePath(each.next());
        names.sort();
        return names;
    }

private:
    QTemporaryDir m_folder;
};

} // namespace craftwright::testing
