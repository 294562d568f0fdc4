// Replays the fuzzer's inputs. Those named good-* are its seeds and must be accepted; the others once found a fault.
#include "tests/fuzzer/targets.h"
#include "tests/support/suite.h"

#include <QDir>

namespace craftwright::testing {

class InputsTest : public Suite {
    Q_OBJECT

private Q_SLOTS:
    void everyKeptInputIsSurvived()
    {
        for (const auto& [name, target] : fuzzTargets()) {
            const QDir folder(CRAFTWRIGHT_SOURCE_DIR "/tests/fuzz/inputs/" + QString::fromUtf8(name));
            QVERIFY2(!folder.isEmpty(), name.data());
            for (const QFileInfo& info : folder.entryInfoList(QDir::Files)) {
                QFile file(info.filePath());
                QVERIFY(file.open(QIODevice::ReadOnly));
                QVERIFY2(target(file.readAll().toStdString()) || !info.fileName().startsWith("good-"),
                         qPrintable(info.filePath()));
            }
        }
    }
};

CW_TEST_SUITE(InputsTest)

} // namespace craftwright::testing

#include "inputs_test.moc"
