// Data that comes from or goes to other programs: imports, exports and players' saves, with their dialogs.
#pragma once

#include "app/editor/document/document.h"
#include "app/editor/importing/import_wizard.h"
#include "exporters/export_format.h"

namespace craftwright::editor {

class ProjectFiles;

class Transfers : public QObject {
    Q_OBJECT

public:
    Transfers(Document& document, ProjectFiles& files, QWidget& window);

    void import(const importers::ImportFormat& format);
    /// By a saved mapping. It asks only if a file is gone, a cell is faulty or a row would be left out.
    void importAgain(const std::string& name);
    void exportAs(const exporters::ExportFormat& format);
    void checkSaves();

Q_SIGNALS:
    void remarked(const QString& text);
    void problemsRequested();

private:
    void runWizard(ImportWizard::Request request);
    void applyImport(const QString& name, const importers::ImportPlan& plan);
    /// Says so, under that heading, if the project has errors. False too if the check is cancelled.
    bool isSound(const Project& project, const QString& refusal);

    Document& m_document;
    ProjectFiles& m_files;
    QWidget& m_window;
    /// By the key of the format.
    std::map<std::string_view, QString> m_exportFolders;
};

} // namespace craftwright::editor
