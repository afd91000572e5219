#include "tests/editor/Desk.h"
#include "tests/support/Suite.h"

int main(int argc, char** argv) {
    const terrastage::DeskApplication application(argc, argv);
    return terrastage::runSuite(QCoreApplication::arguments());
}
