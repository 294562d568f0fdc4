#include "app/cli/run.h"

#include <QCoreApplication>

#include <cstdio>
#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

int main(int argc, char** argv)
{
    std::vector<std::string> arguments;
    // It is gone again before a report makes the application that charts need.
    for (const QCoreApplication application(argc, argv); const QString& argument : QCoreApplication::arguments().mid(1))
        arguments.push_back(argument.toStdString());
    return static_cast<int>(craftwright::cli::run(arguments, {std::cout, std::cerr, isatty(fileno(stderr)) != 0}));
}
