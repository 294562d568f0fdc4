# Precompiled headers, each built once and shared by the targets that have its flags.
# They hold other people's headers only, so that no edit of ours rebuilds them.

set(standard_headers <algorithm> <array> <charconv> <cmath> <deque> <functional> <map> <memory> <numeric> <optional>
    <ranges> <set> <span> <stop_token> <string> <string_view> <unordered_map> <unordered_set> <variant> <vector>)

# craftwright_shared_headers(NAME OPTIMISE level USES target... HEADERS header...)
#
# Declares a set: the standard headers and HEADERS. A compiler takes a precompiled header only at the level of
# optimisation that it was made with, so the level belongs to the set.
function(craftwright_shared_headers name)
    cmake_parse_arguments(PARSE_ARGV 1 set "" "OPTIMISE" "USES;HEADERS")
    set(target ${name}_headers)
    file(CONFIGURE OUTPUT ${target}.cpp CONTENT "")
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/${target}.cpp)
    target_link_libraries(${target} PRIVATE ${set_USES})
    target_precompile_headers(${target} PRIVATE ${standard_headers} ${set_HEADERS})
    set_target_properties(${target} PROPERTIES CRAFTWRIGHT_OPTIMISE ${set_OPTIMISE})
    craftwright_optimise(${target} ${set_OPTIMISE})
    if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
        # Clang's file names the folder that it was made in, so the cache must not hand it to another checkout.
        set_target_properties(${target} PROPERTIES CXX_COMPILER_LAUNCHER "")
        target_compile_options(${target} PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
    endif()
endfunction()

# Compiles targets with a set of headers, and at its level of optimisation.
function(craftwright_use_headers name)
    get_target_property(level ${name}_headers CRAFTWRIGHT_OPTIMISE)
    foreach(target IN LISTS ARGN)
        craftwright_optimise(${target} ${level})
        # The short sanitizer pass gains more from a cache that serves every checkout.
        if(NOT CRAFTWRIGHT_SANITIZE OR name STREQUAL "widgets")
            target_precompile_headers(${target} REUSE_FROM ${name}_headers)
        endif()
    endforeach()
endfunction()

# Lowers an optimised build of one target to -O<level>. A build that was not to be optimised stays so.
function(craftwright_optimise target level)
    string(TOUPPER "${CMAKE_BUILD_TYPE}" type)
    if(NOT MSVC AND CMAKE_CXX_FLAGS_${type} MATCHES "-O[23]")
        target_compile_options(${target} PRIVATE -O${level})
    endif()
endfunction()

craftwright_shared_headers(files OPTIMISE 1 USES Qt6::Core
    HEADERS <QCoreApplication> <QDateTime> <QDir> <QRegularExpression> <QStringList> <QTemporaryDir>)
craftwright_shared_headers(widgets OPTIMISE 1 USES Qt6::Widgets
    HEADERS <QAction> <QApplication> <QBoxLayout> <QCheckBox> <QComboBox> <QDialog> <QDir> <QFormLayout> <QFutureWatcher>
            <QGraphicsView> <QHeaderView> <QKeyEvent> <QLabel> <QLineEdit> <QMainWindow> <QMenu> <QPainter> <QPainterPath>
            <QPlainTextEdit> <QProgressBar> <QPushButton> <QRegularExpression> <QScreen> <QScrollArea> <QSettings>
            <QSpinBox> <QSplitter> <QStackedWidget> <QStyledItemDelegate> <QTableView> <QTabWidget> <QTimer> <QToolButton>
            <QTreeWidget> <QUndoStack>)
