#nullable enable
using System;
using System.Runtime.InteropServices;
using Groundwork.Native;

namespace Groundwork
{
    /// <summary>An error or a warning: what is wrong, and where.</summary>
    public sealed class Diagnostic
    {
        internal Diagnostic(Code code, string message) => (Code, Message) = (code, message);

        internal unsafe Diagnostic(gw_diagnostic* raw) : this(raw->code, Text(raw->message))
        {
            At = double.IsNaN(raw->at.X) && double.IsNaN(raw->at.Y) ? null : raw->at;
            Input = raw->input;
            Line = (int)raw->line;
            Column = (int)raw->column;
        }

        public Code Code { get; }

        public string Message { get; }

        /// <summary>The place in the plan (for mesh checks, X and Z), if there is one.</summary>
        public Point? At { get; }

        /// <summary>The id of the input concerned; 0 if there is none.</summary>
        public ulong Input { get; }

        /// <summary>In a text file, from 1; 0 if there is none.</summary>
        public int Line { get; }

        /// <inheritdoc cref="Line"/>
        public int Column { get; }

        public override unsafe string ToString() =>
            $"{Text(Gw.gw_code_name((uint)Code))}: {Message}{(At == null ? "" : $", at {At}")}";

        private static unsafe string Text(byte* utf8) => Marshal.PtrToStringUTF8((IntPtr)utf8);
    }
}
