#pragma once

#include <QApplication>

#include <memory>

namespace craftwright::cli {

/// What drawing needs, without a display. Null if there is an application already.
std::unique_ptr<QApplication> offscreenApplication();

} // namespace craftwright::cli
