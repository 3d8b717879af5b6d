#pragma once

#include <stddef.h>

typedef enum { kTfLiteOk } TfLiteStatus;

typedef struct TfLiteModel TfLiteModel;
typedef struct TfLiteInterpreter TfLiteInterpreter;
typedef struct TfLiteTensor TfLiteTensor;
