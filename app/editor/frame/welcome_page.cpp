#include "app/editor/frame/welcome_page.h"

#include "app/editor/frame/project_files.h"
#include "app/editor/frame/transfers.h"
#include "app/editor/style/icons.h"
#include "app/editor/text/qt_text.h"
#include "app/editor/widgets/parts.h"

#include <QDir>
#include <QMenu>

namespace craftwright::editor {
namespace {

QPushButton* welcomeTile(const QString& iconName, const QString& title, const QString& text)
{
    QPushButton* tile = button({}, {}, "tile");
    tile->setAccessibleName(title);
    tile->setCursor(Qt::PointingHandCursor);
    tile->setFixedWidth(350);
    QHBoxLayout* parts = row({picture(icon(iconName, &Theme::accentText), 28),
                              column({Stretch(), label(title, "heading"), paragraph(text, "hint"), Stretch()}, 2)},
                             14, {18, 0, 14, 0});
    tile->setLayout(parts);
    return tile;
}

} // namespace

WelcomePage::WelcomePage(ProjectFiles& files, Transfers& transfers) : m_files(files), m_recent(column({}, 2))
{
    QPushButton* example =
        welcomeTile("example", "Explore the example game", "A small survival game that uses every feature.");
    QPushButton* create = welcomeTile("new", "New project", "Start with an empty recipe sheet.");
    QPushButton* open = welcomeTile("open", "Open a project…", "Pick a .craft.json file.");
    QPushButton* import = welcomeTile("import", "Import…", "Start from a spreadsheet or a DataTable.");
    connect(example, &QPushButton::clicked, &files, &ProjectFiles::openExample);
    connect(create, &QPushButton::clicked, &files, &ProjectFiles::createProject);
    connect(open, &QPushButton::clicked, &files, &ProjectFiles::askAndOpen);
    import->setMenu(new QMenu(import));
    for (const importers::ImportFormat& format : importers::importFormats())
        import->menu()->addAction(toQt(format.label) + "…", &transfers,
                                  [&transfers, &format] { transfers.import(format); });

    QHBoxLayout* heading = row(
        {picture(icon("logo"), 60),
         column({label("Craftwright", "hero"), label("Design, check and balance your game's crafting.", "muted")}, 0),
         Stretch()},
        18, {0, 0, 0, 20});
    QVBoxLayout* middle =
        column({Stretch(), heading, row({example, create}, 12), row({open, import}, 12), m_recent, Stretch()}, 12,
               {0, 0, 0, 60});
    setLayout(row({Stretch(), middle, Stretch()}));
}

void WelcomePage::showEvent(QShowEvent*)
{
    while (m_recent->count() > 0)
        discard(m_recent->itemAt(0)->widget());
    for (const QString& file : ProjectFiles::recent()) {
        if (m_recent->count() == 0)
            m_recent->addWidget(framed(row({label("Recent", "heading")}, 0, {4, 18, 0, 4}), ""));
        QPushButton* link = button(toQt(storage::projectNameOf(file)), {}, "link");
        connect(link, &QPushButton::clicked, this, [this, file] { m_files.open(file); });
        auto* folder = new ElidedLabel("hint");
        folder->setText(QDir::toNativeSeparators(QFileInfo(file).path()));
        QHBoxLayout* entry = row({link, folder});
        entry->setStretchFactor(folder, 1);
        m_recent->addWidget(framed(entry, ""));
    }
}

} // namespace craftwright::editor
