using System;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;
using Groundwork.Native;

namespace Groundwork.Tests
{
    internal static class DeclarationTests
    {
        private const BindingFlags AllFields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

        private static readonly MethodInfo[] Imports = typeof(Gw).GetMethods(BindingFlags.Public | BindingFlags.Static);

        public static void EveryStructHasTheSizeAndOffsetsThatTheCCompilerGives()
        {
            var start = new ProcessStartInfo(Beside("layouts")) { RedirectStandardOutput = true };
            using Process program = Process.Start(start)!;
            string[] inC = program.StandardOutput.ReadToEnd().Split('\n', StringSplitOptions.RemoveEmptyEntries);
            string[] inCSharp = typeof(Gw).Assembly.GetExportedTypes().Where(IsGenerated).Select(Describe).ToArray();

            Expect.That(inC.Length > 0);
            Expect.Items(Array.Empty<string>(), inC.Select(Plain).Except(inCSharp.Select(Plain)));
            Expect.Equal(inC.Length, inCSharp.Length);
        }

        public static void EveryFunctionIsInTheLibrary() => Marshal.PrelinkAll(typeof(Gw));

        public static void NoFunctionPassesAStructByValueWhichBurstRefuses()
        {
            static bool IsPlain(Type type) => type == typeof(void) || type.IsPointer || type.IsEnum ||
                (type.IsPrimitive && type != typeof(bool) && type != typeof(char));

            var others = Imports.Where(import =>
                !IsPlain(import.ReturnType) || !import.GetParameters().All(each => IsPlain(each.ParameterType)));
            Expect.Items(Array.Empty<string>(), others.Select(each => each.Name));
        }

        public static void PlayersThatLinkStaticallyImportFromInternal()
        {
            static string[] Libraries(Assembly assembly) => assembly.GetType(typeof(Gw).FullName!)!
                .GetMethods(BindingFlags.Public | BindingFlags.Static)
                .Select(import => import.GetCustomAttribute<DllImportAttribute>()!.Value).Distinct().ToArray();

            Expect.Items(new[] { "groundwork" }, Libraries(typeof(Gw).Assembly));
            foreach (string player in new[] { "UNITY_IOS", "UNITY_WEBGL" })
            {
                var assembly = Assembly.LoadFile(Beside($"{player}/Groundwork.Core.dll"));
                Expect.Items(new[] { "__Internal" }, Libraries(assembly));
            }
        }

        public static void OptionsStartWithTheLibrarysDefaults()
        {
            Expect.Equal((Join.Round, 2.0), (new OffsetOptions().Join, new OffsetOptions().MiterLimit));
            Expect.Equal((false, 30.0), (new SolidOptions().Upright, new SolidOptions().CreaseAngle));
            Expect.Equal(4u << 20, new CarvingOptions().HistoryBytes);
            Expect.Equal(8u, new ColliderOptions().MostVertices);
            Expect.Equal(0.01, new FitOptions().Error);
        }

        private static string Beside(string name) => Path.Combine(AppContext.BaseDirectory, name);

        private static bool IsGenerated(Type type) => type.IsValueType && !type.IsEnum && !type.IsNested &&
            !type.IsByRefLike && type != typeof(CarvingChange) && type.GetFields(AllFields).Length > 0;

        private static string Describe(Type type) => $"{type.Name} {SizeOf(type)}" + string.Concat(
            type.GetFields(AllFields).Select(field =>
                $" {field.Name}@{Marshal.OffsetOf(type, field.Name)}+{SizeOf(field.FieldType)}"));

        private static int SizeOf(Type type) => RuntimeHelpers.SizeOf(type.TypeHandle);

        private static string Plain(string line) =>
            line.Replace("gw_", "").Replace("_", "").Replace("CarvingMatch", "Match").ToUpperInvariant();
    }
}
