#include "app/cli/offscreen.h"

#include "app/charts/chart.h"

namespace craftwright::cli {

std::unique_ptr<QApplication> offscreenApplication()
{
    if (QCoreApplication::instance())
        return nullptr;
    static std::array<std::string, 3> words{"craftwright", "-platform", "offscreen"};
    static std::array arguments{words[0].data(), words[1].data(), words[2].data()};
    static int count = arguments.size();
    // A build machine has no XDG_RUNTIME_DIR, and drawing needs none.
    const QtMessageHandler speaker =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    auto application = std::make_unique<QApplication>(count, arguments.data());
    charts::useProductFont();
    qInstallMessageHandler(speaker);
    return application;
}

} // namespace craftwright::cli
