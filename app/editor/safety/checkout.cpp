#include "app/editor/safety/checkout.h"

#include "app/editor/widgets/notices.h"
#include "engine/model/base/text.h"

#include <QDir>
#include <QFileInfo>
#include <QLineEdit>
#include <QProcess>
#include <QSettings>

namespace craftwright::editor {
namespace {

constexpr const char* checkoutKey = "checkoutCommand";

/// These would be taken for revisions and wildcards.
QStringList escapedForPerforce(QStringList files)
{
    return files.replaceInStrings("%", "%25")
        .replaceInStrings("@", "%40")
        .replaceInStrings("#", "%23")
        .replaceInStrings("*", "%2A");
}

} // namespace

QString checkoutCommand()
{
    return QSettings().value(checkoutKey).toString();
}

bool askForCheckoutCommand(QWidget* parent, const QString& reason)
{
    Prompt prompt(parent, reason.isEmpty() ? "Checkout command" : "Nothing was saved",
                  reason + "A checkout command makes read-only files writable when you save. Their names are added "
                           "to it. It is kept with your own settings, not in the project.");
    auto* line = new QLineEdit(checkoutCommand());
    line->setAccessibleName("Checkout command");
    line->setPlaceholderText("p4 edit");
    prompt.add(line);
    prompt.addAnswer("Use this command");
    prompt.addCancel();
    line->setFocus();
    if (prompt.exec() != 0)
        QSettings().setValue(checkoutKey, line->text().trimmed());
    return !checkoutCommand().isEmpty();
}

Result<> checkOut(const QString& command, const QStringList& files)
{
    constexpr int patienceMs = 60'000;
    constexpr qsizetype longestOutput = 1000;
    const QStringList words = QProcess::splitCommand(command);
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setStandardInputFile(QProcess::nullDevice());
    process.setWorkingDirectory(QFileInfo(files.front()).path());
    // p4 believes PWD over the real folder, and finds its settings from there.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PWD", QDir::toNativeSeparators(process.workingDirectory()));
    process.setProcessEnvironment(environment);
    const bool isPerforce = QFileInfo(words.value(0)).baseName().compare("p4", Qt::CaseInsensitive) == 0;
    process.start(words.value(0), words.mid(1) + (isPerforce ? escapedForPerforce(files) : files));
    const bool hasEnded = process.waitForFinished(patienceMs);
    if (hasEnded && process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0)
        return Done();
    const QString cause =
        hasEnded ? QString::fromLocal8Bit(process.readAll()).trimmed().left(longestOutput) : process.errorString();
    process.kill();
    process.waitForFinished();
    return Failure{"the checkout command " + inQuotes(command.toStdString()) + " failed" +
                   (cause.isEmpty() ? "" : ": " + cause.toStdString())};
}

} // namespace craftwright::editor
