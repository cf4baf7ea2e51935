#include "app/gui/application.h"

int main(int argc, char** argv)
{
    return tokenline::runApplication(argc, argv);
}
