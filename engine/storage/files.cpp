#include "engine/storage/files.h"

#include "engine/storage/json_document.h"
#include "engine/storage/project_store.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSaveFile>

namespace craftwright::storage {

Failure fileFailure(const QString& path, std::string message)
{
    return {std::move(message), path.toStdString()};
}

Result<std::string> readFile(const QString& path)
{
    const QFileInfo info(path);
    if (!info.isFile())
        return fileFailure(path, info.exists() ? "this is not a file" : "there is no such file");
    QFile file(path);
    // The size is that of the open file, since another program may put a new one in its place at any moment.
    const qint64 size = file.open(QIODevice::ReadOnly) ? file.size() : 0;
    if (size > maxFileBytes)
        return fileFailure(path, "the file is larger than the limit of " + std::to_string(maxFileBytes >> 20) + " MB");
    std::string content(static_cast<std::size_t>(size), '\0');
    if (!file.isOpen() || file.read(content.data(), size) != size)
        return fileFailure(path, "cannot read the file: " + file.errorString().toStdString());
    return content;
}

Result<Value> readJsonFile(const QString& path)
{
    auto document = readJsonDocument(path);
    if (!document)
        return document.error();
    return std::move(document->value);
}

Result<> checkWritable(const QString& path)
{
    const QFileInfo info(path);
    if (!info.exists())
        return Done();
    if (!info.isFile())
        return fileFailure(path, "cannot write here, since this is not a file");
    // An administrator could write it anyway, but the mark means the same for them.
    const bool isMarked = !(info.permissions() & (QFile::WriteOwner | QFile::WriteGroup | QFile::WriteOther));
    if (isMarked || !info.isWritable())
        return fileFailure(path, "the file is read-only; check it out or make it writable. Nothing was written");
    return Done();
}

Result<> checkNotAmong(const QString& path, const QStringList& projectFiles)
{
    const auto isSame = [&](const QString& file) { return QFileInfo(file) == QFileInfo(path); };
    const bool isProjectFile = path.endsWith(QString::fromUtf8(projectSuffix), Qt::CaseInsensitive);
    if (QFileInfo::exists(path) && (isProjectFile || std::ranges::any_of(projectFiles, isSame)))
        return fileFailure(path, "this file is part of a project; nothing was written");
    return Done();
}

Result<> checkReplaceable(const QString& path, std::string_view kind, bool (*isOfKind)(const Value&))
{
    if (const QFileInfo info(path); !info.isFile() || info.size() == 0)
        return Done();
    if (const Result<Value> present = readJsonFile(path); present && isOfKind(*present))
        return Done();
    return fileFailure(path, "this is there already and is not " + std::string(kind) + "; nothing was written");
}

Result<> writeFile(const QString& path, std::string_view content)
{
    if (auto writable = checkWritable(path); !writable)
        return writable;
    const QString folder = QFileInfo(path).path();
    if (!QDir().mkpath(folder))
        return fileFailure(folder, "cannot make this folder");
    QSaveFile file(path);
    const QByteArrayView bytes(content);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), bytes.size()) != bytes.size() || !file.flush() ||
        !file.commit())
        return fileFailure(path, "cannot write the file: " + file.errorString().toStdString());
    return Done();
}

std::string sha256(std::string_view content)
{
    return QCryptographicHash::hash(content, QCryptographicHash::Sha256).toHex().toStdString();
}

} // namespace craftwright::storage
